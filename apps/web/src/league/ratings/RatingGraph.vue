<script setup lang="ts">
import { FIRST_RATING, type RatingHistory } from '@nobunaga/protocol'
import { computed } from 'vue'
import { language, t } from '../../base/words/i18n.ts'

const WIDTH = 300
const HEIGHT = 140
const LEFT = 36
const EDGE = 8
const STEP = 100

const { history } = defineProps<{ history: RatingHistory }>()

const points = computed(() =>
  history.ratings.length < history.games ? history.ratings : [FIRST_RATING, ...history.ratings],
)
const plot = computed(() => {
  const all = points.value
  const low = STEP * Math.floor(Math.min(...all.map((one) => one.rating - one.deviation)) / STEP)
  const high = STEP * Math.ceil(Math.max(...all.map((one) => one.rating + one.deviation)) / STEP)
  const x = (n: number): number => LEFT + ((WIDTH - LEFT - EDGE) * n) / (all.length - 1)
  const y = (rating: number): number =>
    EDGE + ((HEIGHT - 2 * EDGE) * (high - rating)) / (high - low)
  const line = (side: number): string[] =>
    all.map(({ rating, deviation }, n) => `${x(n)},${y(rating + side * deviation)}`)
  const gap = STEP * Math.ceil((high - low) / STEP / 4)
  return {
    line: line(0).join(' '),
    band: [...line(1), ...line(-1).toReversed()].join(' '),
    last: { cx: x(all.length - 1), cy: y(all.at(-1)?.rating ?? 0) },
    ticks: [-4, -3, -2, -1, 0, 1, 2, 3, 4]
      .map((n) => FIRST_RATING.rating + n * gap)
      .filter((rating) => rating >= low && rating <= high)
      .map((rating) => ({ rating, y: y(rating) })),
  }
})
const label = computed(() =>
  t('ratings.graph.label', {
    from: points.value[0]?.rating ?? FIRST_RATING.rating,
    to: points.value.at(-1)?.rating ?? FIRST_RATING.rating,
    n: history.ratings.length,
  }),
)
const since = computed(() =>
  new Date(history.ratings[0]?.at ?? 0).toLocaleDateString(language.value, { dateStyle: 'medium' }),
)
</script>

<template>
  <figure>
    <svg :viewBox="`0 0 ${WIDTH} ${HEIGHT}`" role="img" :aria-label="label">
      <polygon :points="plot.band" />
      <g v-for="{ rating, y } in plot.ticks" :key="rating">
        <line :x1="LEFT" :x2="WIDTH - EDGE" :y1="y" :y2="y" />
        <text :x="LEFT - 4" :y="y">{{ rating }}</text>
      </g>
      <polyline :points="plot.line" />
      <circle v-bind="plot.last" r="3.5" />
    </svg>
    <figcaption class="small muted">{{ t('ratings.graph.caption', { since }) }}</figcaption>
  </figure>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
}
polygon {
  fill: var(--gold-wash);
}
line {
  stroke: var(--line);
}
text {
  fill: var(--ink-soft);
  font-size: 11px;
  text-anchor: end;
  dominant-baseline: middle;
}
polyline {
  fill: none;
  stroke: var(--accent);
  stroke-linejoin: round;
  stroke-width: 2;
}
circle {
  fill: var(--accent);
}
</style>
