<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { listOf, t } from '../../base/words/i18n.ts'

/** What to know before reading anything into a finished game's result. */
const { view } = defineProps<{ view: View }>()
const marks = computed(() => {
  const names = view.players.flatMap(({ name, mostlyStandIn }) => (mostlyStandIn ? name : []))
  const uncounted = view.result && (view.source ? 'fork' : view.hinted && 'hinted')
  return [
    ...(uncounted ? [t(`ratings.uncounted.${uncounted}`)] : []),
    ...(names.length > 0 ? [t('ratings.standIn', { names: listOf(names) })] : []),
  ]
})
</script>

<template>
  <span v-for="mark in marks" :key="mark" class="small muted" data-result-mark>{{ mark }}</span>
</template>

<style scoped>
span {
  flex-basis: 100%;
}
</style>
