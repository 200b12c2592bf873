<script setup lang="ts">
import type { Faction, FactionValues } from '@nobunaga/engine'
import { t } from '../base/words/i18n.ts'
import CardFace from './art/CardFace.vue'
import { factionName } from './words/names.ts'

defineProps<{
  faction: Faction
  values: FactionValues
  /** Its holder has scored the first value, so the second is the one to play for. */
  second?: boolean
}>()
</script>

<template>
  <CardFace
    :emblem="faction"
    :name="factionName(faction)"
    :short="t(`board.short.${faction}`)"
    :label="t('board.card', { ...values, faction: factionName(faction) })"
    :style="{ '--field': `var(--${faction})` }"
  >
    <span class="values" :class="{ second }">
      <b>{{ values.first }}</b>
      <b>+{{ values.second }}</b>
    </span>
  </CardFace>
</template>

<style scoped>
.values {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  padding: 0.16em 0.2em 0;
  font-variant-numeric: lining-nums;
}
b {
  font-size: max(1.1em, var(--text-min));
}
b:first-child,
.second b:last-child {
  font-size: max(1.5em, var(--text-xs));
}
.second b:first-child {
  font-size: max(1.1em, var(--text-min));
  font-weight: 400;
  text-decoration: line-through;
}
</style>
