<script setup lang="ts">
import { count, playerAt, type Move } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import { otherChooser, useSitting } from '../sitting.ts'
import { signed } from '../words/names.ts'
import { pickPoints } from './pick-points.ts'

interface Line {
  readonly text: string
  /** Above 0 it is good for the chooser, and below 0 bad. */
  readonly gain: number
}

const { move } = defineProps<{ move: Move }>()
const sitting = useSitting()

const lines = computed((): Line[] => {
  const { position, chooser, moves } = sitting.value
  if (moves.length === 0) return []
  const points = pickPoints(sitting.value, move)
  if (points) {
    const { mine, his } = points
    // Points that he matches are no gain on him.
    const gain = mine > his ? mine : Math.min(mine, 0)
    const [initial] = otherChooser(sitting.value) ?? ''
    const own = initial
      ? `${initial} ${signed(mine)}`
      : t('board.forecast.mine', { points: signed(mine) })
    return [
      { text: own, gain },
      { text: t('board.forecast.his', { points: signed(his) }), gain: -his },
    ]
  }
  if (move.type !== 'take-card') return []
  const held = count(playerAt(position, chooser).hand, move.faction)
  return [
    { text: t('board.held', { n: held }), gain: 0 },
    { text: t('board.planned', { n: count(position.nobunaga.plan, move.faction) }), gain: 0 },
  ]
})
</script>

<template>
  <span v-if="lines.length > 0" class="figures" data-figures>
    <span v-for="({ text, gain }, n) in lines" :key="n" :class="{ good: gain > 0, bad: gain < 0 }">
      {{ text }}
    </span>
  </span>
</template>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: var(--card);
  margin: var(--space-1) auto 0;
  color: var(--ink-soft);
  font-size: var(--figure);
  font-weight: 700;
  line-height: 1.3;
  white-space: nowrap;
}
.figures > span {
  display: flex;
  justify-content: center;
  background: var(--surface);
}
.figures > :first-child {
  border-radius: var(--radius-sm) var(--radius-sm) 0 0;
}
.figures > :last-child {
  border-radius: 0 0 var(--radius-sm) var(--radius-sm);
}
.figures > .good {
  background: var(--good-wash);
  color: var(--good);
}
.figures > .bad {
  background: var(--bad-wash);
  color: var(--bad);
}
</style>
