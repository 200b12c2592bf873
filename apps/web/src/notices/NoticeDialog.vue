<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { onScopeDispose, watch, watchEffect } from 'vue'
import { useFetched } from '../base/api/fetched.ts'
import { t } from '../base/words/i18n.ts'
import { lazyPart } from '../base/words/lazy-part.ts'
import UiDialog from '../base/ui/UiDialog.vue'
import { dialogOpen, tableNotices } from './reach.ts'

const MyChannels = lazyPart(() => import('./MyChannels.vue'), ['channels'])
const WebhookChannel = lazyPart(() => import('./WebhookChannel.vue'), ['channels'])

// It belongs to the game's page, so that what is being typed outlives the start of the game.
const { view } = defineProps<{ view: View }>()
const table = useFetched('GET /games/:id/notices', { params: { id: view.id } }, { aside: true })
// Seats are filled, left, drawn and passed on.
watch(() => view.players.map(({ name }) => name).join('\n'), table.refresh)
watchEffect(() => (tableNotices.value = table.value))
onScopeDispose(() => {
  tableNotices.value = null
  dialogOpen.value = false
})
</script>

<template>
  <UiDialog v-model:open="dialogOpen" :title="t('notices.title')">
    <MyChannels />
    <WebhookChannel
      v-if="table.value"
      :channel="table.value.webhook"
      :game="view.id"
      @changed="table.refresh"
    />
  </UiDialog>
</template>
