<script setup lang="ts">
import type { Group, Season } from '@nobunaga/protocol'
import { computed } from 'vue'
import { api } from '../../base/api/client.ts'
import { useSession } from '../../base/api/session.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import UiCopy from '../../base/ui/UiCopy.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiSwitch from '../../base/ui/UiSwitch.vue'
import { t } from '../../base/words/i18n.ts'
import { usePublicity } from './publicity.ts'

const { group, season } = defineProps<{ group: Group; season: Season }>()
const session = useSession()
const { publicity, action, change, appear } = usePublicity(group.id)
const input = { params: { id: group.id, season: season.id }, retry: true }
const listed = computed(() => publicity.value?.seasons.find(({ id }) => id === season.id))
const admin = computed(() =>
  group.members.some(({ id, role }) => id === session.user?.id && role === 'admin'),
)
</script>

<template>
  <UiPanel v-if="listed" :title="t('clubs.isPublic')" data-publicity>
    <UiSwitch
      v-if="listed.entered"
      :model-value="!!listed.shown"
      :label="t('clubs.showName')"
      :help="t('clubs.showHelp')"
      @update:model-value="appear(season.id, $event)"
    />
    <div class="row">
      <UiButton :to="`/clubs/${season.id}`" icon="eye">{{ t('clubs.look') }}</UiButton>
      <UiCopy :text="session.link(`/clubs/${season.id}`)" :label="t('clubs.copy')" />
      <UiConfirm
        v-if="admin"
        icon="lock"
        :held="action.busy"
        :title="t('clubs.unpublish')"
        :text="t('clubs.unpublishText')"
        @confirm="change(() => api('DELETE /groups/:id/seasons/:season/public', input))"
      />
    </div>
  </UiPanel>
  <div v-else-if="admin && publicity.value" class="row">
    <UiConfirm
      icon="eye"
      :held="action.busy"
      :title="t('clubs.publish')"
      :text="t('clubs.publishText')"
      @confirm="change(() => api('PUT /groups/:id/seasons/:season/public', input))"
    />
  </div>
  <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
</template>
