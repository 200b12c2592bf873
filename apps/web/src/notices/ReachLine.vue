<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { listOf, t } from '../base/words/i18n.ts'
import UiButton from '../base/ui/UiButton.vue'
import { dialogOpen, tableNotices } from './reach.ts'

const { view } = defineProps<{ view: View }>()
const summary = computed(() => {
  const { unreachable = [], webhook, groupWebhook } = tableNotices.value ?? {}
  const names = unreachable
    .flatMap((seat) => view.players[seat] ?? [])
    .map(({ name, yours }) => (yours ? t('board.youInside') : name))
  if (names.length === 0) return t('notices.table.everyone')
  const key = webhook?.failing === false ? 'onlyHooked' : groupWebhook ? 'onlyGroup' : 'unreachable'
  return t(`notices.table.${key}`, { names: listOf(names) })
})
</script>

<template>
  <div v-if="tableNotices" class="reach small">
    <p class="muted" data-reach>
      {{ summary }}
      <strong v-if="tableNotices.webhook?.failing">{{ t('notices.table.failing') }}</strong>
    </p>
    <UiButton icon="bell" @click="dialogOpen = true">{{ t('notices.title') }}</UiButton>
  </div>
</template>

<style scoped>
.reach {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--space-3);
}
</style>
