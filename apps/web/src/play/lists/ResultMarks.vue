<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { listOf, t } from '../../base/words/i18n.ts'

/** What to know before reading anything into a finished game's result. */
const { view } = defineProps<{ view: View }>()
const marks = computed(() => {
  const names = view.players.flatMap(({ name, mostlyStandIn }) => (mostlyStandIn ? name : []))
  const keyed = view.players.flatMap(({ name, keyMoved }) => (keyMoved ? name : []))
  const uncounted = view.result && (view.source ? 'fork' : view.hinted && 'hinted')
  const unrated = view.result && !uncounted && view.unrated
  const standIn = view.season ? 'ratings.standInOfSeason' : 'ratings.standIn'
  const key = view.unwitnessed ? 'ratings.unwitnessed' : 'game.key.moved'
  return [
    ...(uncounted ? [t(`ratings.uncounted.${uncounted}`)] : []),
    ...(unrated ? [t('game.unrated')] : []),
    ...(keyed.length > 0 ? [t(key, { name: listOf(keyed) })] : []),
    ...(names.length > 0 ? [t(standIn, { names: listOf(names) })] : []),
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
