<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../base/words/i18n.ts'
import figures from './costs.json'
import type { Advice } from './pieces.ts'

const props = defineProps<{ advice: Advice }>()
const inHundred = (share: number): number => Math.round(100 * share)
const heeding = inHundred(figures.heeding)
const cost = computed(() => {
  const { value, low, high } = figures.costs[props.advice]
  return { n: inHundred(value), low: inHundred(low), high: inHundred(high) }
})
</script>

<template>
  <div class="cost">
    <b>{{ t('advice.cost', cost) }}</b>
    <div class="bar" aria-hidden="true">
      <span class="kept" :style="{ width: `${heeding - cost.n}%` }" />
      <span class="lost" :style="{ width: `${cost.n}%` }" />
    </div>
    <p class="small muted">
      {{ t('advice.measured', { bot: t(`advice.${advice}.ignoring`), ...cost }) }}
    </p>
  </div>
</template>

<style scoped>
.cost {
  display: grid;
  gap: var(--space-2);
}
.bar {
  display: flex;
  height: var(--space-2);
  overflow: hidden;
  border-radius: var(--radius-sm);
  background: var(--sunken);
}
.kept {
  background: var(--gold);
}
.lost {
  background: var(--accent);
}
</style>
