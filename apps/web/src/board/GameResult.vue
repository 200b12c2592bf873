<script setup lang="ts">
import { scoreLines, resultOf, type Attack, type Position, type Seat } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../base/words/i18n.ts'
import UiBadge from '../base/ui/UiBadge.vue'
import UiName from '../base/ui/UiName.vue'
import FactionChip from './FactionChip.vue'
import { isCramped } from './pace.ts'
import ScoreMark from './table/ScoreMark.vue'
import { nameOf, paragraph, type Voice } from './words/names.ts'
import { outcome } from './words/outcome.ts'
import { verdict } from './words/sentences.ts'

const {
  position,
  seats,
  viewer = null,
  attacks = undefined,
} = defineProps<{
  position: Position
  seats: Voice['seats']
  viewer?: Seat | null
  /** With the game's attacks, it says why the game ended so. */
  attacks?: readonly Attack[]
}>()
const voice = computed(() => ({ seats, viewer }))
const result = computed(() => resultOf(position))

/** Nobunaga stands above those who only equal him, so his row is the line to be over. */
const rows = computed(() => {
  const { scores, nobunaga, winners } = result.value
  return [position.nobunaga, ...position.players]
    .map(({ scored }, n) => ({
      who: n === 0 ? ('nobunaga' as const) : n - 1,
      score: scores[n - 1] ?? nobunaga,
      won: n === 0 ? winners.length === 0 : winners.includes(n - 1),
      lines: scoreLines(position.rules.cards, scored),
    }))
    .toSorted((a, b) => b.score - a.score)
})
</script>

<template>
  <div
    class="result stack"
    :class="{ long: isCramped && rows.length > (attacks ? 3 : 4) }"
    data-result
  >
    <h2>{{ verdict(voice, position) }}</h2>
    <p v-if="attacks" class="why small" data-why>
      {{ paragraph(outcome(voice, position, attacks)) }}
    </p>
    <ol class="plain-list">
      <li
        v-for="{ who, score, won, lines } in rows"
        :key="who"
        :class="{ 'on-lacquer': who === 'nobunaga' }"
      >
        <span class="who">
          <UiName :name="nameOf(voice, who)" :among="voice.seats" />
          <UiBadge v-if="won" tone="gold" icon="star">{{ t('board.result.won') }}</UiBadge>
        </span>
        <span class="sum">
          <span v-if="who === 'nobunaga' && position.rules.headStart > 0" class="term">
            {{ t('board.headStart', { n: position.rules.headStart }) }}
          </span>
          <span v-for="{ faction, first, second } in lines" :key="faction" class="term">
            <FactionChip :faction />{{ second === null ? first : `${first}+${second}` }}
          </span>
        </span>
        <ScoreMark
          class="total"
          :score
          :against="who === 'nobunaga' ? undefined : result.nobunaga"
        />
      </li>
    </ol>
    <div v-if="$slots.default" class="after row"><slot /></div>
  </div>
</template>

<style scoped>
.result {
  --score: var(--text-xl);
  gap: var(--space-3);
  width: min(100%, 32rem);
  margin-inline: auto;
}
h2 {
  font-size: var(--text-xl);
  text-align: center;
  overflow-wrap: anywhere;
}
.why {
  margin-top: calc(-1 * var(--space-2));
  line-height: 1.35;
  text-align: center;
  overflow-wrap: anywhere;
}
ol {
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow:
    0 0 0 1px var(--gold),
    var(--shadow);
}
li {
  display: grid;
  grid-template: 'who total' 'sum total' / minmax(0, 1fr) auto;
  gap: 2px var(--space-2);
  padding: 6px var(--space-3);
}
li + li {
  border-top: 1px solid var(--line);
}
.who {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  font-weight: 700;
}
.sum {
  display: flex;
  flex-wrap: wrap;
  gap: 2px var(--space-2);
  font-size: var(--text-xs);
}
.term {
  display: flex;
  align-items: center;
  gap: 3px;
}
.total {
  grid-area: total;
}
.on-lacquer .total {
  padding-right: 2rem;
  color: var(--gold-ink);
}
.after {
  justify-content: center;
}
/* The scores would push the buttons out of sight. */
.long > ol {
  order: 1;
}
</style>
