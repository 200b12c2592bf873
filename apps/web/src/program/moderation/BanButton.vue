<script setup lang="ts">
import type { NewAct, ReportedUser } from '@nobunaga/protocol'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import { t } from '../../base/words/i18n.ts'

defineProps<{ player: ReportedUser; held: boolean }>()
defineEmits<{ act: [act: NewAct] }>()
</script>

<template>
  <!-- The key closes the question if another moderator has answered it meanwhile. -->
  <UiConfirm
    :key="String(player.banned)"
    :variant="player.banned ? 'secondary' : 'danger'"
    :held
    :title="t(player.banned ? 'moderation.unban' : 'moderation.ban', { name: player.name })"
    :text="t(player.banned ? 'moderation.unbanText' : 'moderation.banText')"
    @confirm="$emit('act', { act: player.banned ? 'unban' : 'ban', player: player.id })"
  />
</template>
