<script setup lang="ts">
import { LIMITS, type Group } from '@nobunaga/protocol'
import ShareLink from '../../play/lobby/ShareLink.vue'
import { t } from '../../base/words/i18n.ts'
import UiPanel from '../../base/ui/UiPanel.vue'

defineProps<{ group: Group }>()
</script>

<template>
  <UiPanel v-if="group.invite" :title="t('groups.invite.title')">
    <ShareLink
      v-if="group.members.length < LIMITS.groupMembers"
      :path="`/groups/${group.id}?invite=${group.invite}`"
      :help="t('groups.invite.help')"
      :message="t('groups.invite.message', { name: group.name })"
    />
    <p v-else>{{ t('errors.group-full') }}</p>
  </UiPanel>
</template>
