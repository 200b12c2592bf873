<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import { signed } from '../words/names.ts'

const props = defineProps<{
  score: number
  /** The score after a battle now. */
  forecast?: number
  /** Nobunaga's: his forecast if there is one, and else his score. */
  against?: number
}>()
const margin = computed(() => (props.forecast ?? props.score) - (props.against ?? 0))
const side = computed(() => {
  if (props.against === undefined) return undefined
  return margin.value > 0 ? 'ahead' : margin.value < 0 ? 'behind' : 'level'
})
const label = computed(() => {
  const parts = [t('board.points', { n: props.score })]
  if (props.forecast !== undefined) parts.push(t('board.forecast.score', { n: props.forecast }))
  if (side.value) parts.push(t(`board.margin.${side.value}`, { n: Math.abs(margin.value) }))
  return parts.join(', ')
})
</script>

<template>
  <span class="score-mark" role="img" :aria-label="label" :title="label">
    <b>{{ score }}</b>
    <small v-if="forecast !== undefined" :class="side">{{ `→${forecast}` }}</small>
    <small v-else-if="side" :class="side" :data-caption="t('board.margin.caption')">{{
      signed(margin)
    }}</small>
  </span>
</template>

<style scoped>
.score-mark {
  display: flex;
  align-items: center;
  justify-content: end;
  gap: var(--space-1);
  line-height: 1;
  font-variant-numeric: lining-nums tabular-nums;
}
b {
  font-family: var(--font-display);
  font-size: var(--score, var(--text-lg));
}
small {
  min-width: 2.3em;
  padding: 3px 2px;
  border-radius: var(--radius-sm);
  background: var(--sunken);
  color: var(--ink-soft);
  font-size: var(--text-xs);
  font-weight: 700;
  text-align: center;
}
[data-caption] {
  padding: 1px;

  &::after {
    content: attr(data-caption);
    display: block;
    font-size: var(--text-min);
    letter-spacing: -0.04em;
    font-weight: 400;
    white-space: nowrap;
  }
}
.ahead {
  background: var(--good-wash);
  color: var(--good);
}
.behind {
  background: var(--bad-wash);
  color: var(--bad);
}
</style>
