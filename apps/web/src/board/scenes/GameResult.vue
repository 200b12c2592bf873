<script setup lang="ts">
import { endingOf, FACTIONS, points, resultOf, scoreLines } from '@nobunaga/engine'
import type { Attack, Position, Seat } from '@nobunaga/engine'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { t } from '../../base/words/i18n.ts'
import { sound } from '../../base/ui/sound.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import UiName from '../../base/ui/UiName.vue'
import FactionChip from '../FactionChip.vue'
import { isCramped } from '../pace.ts'
import ScoreMark from '../table/ScoreMark.vue'
import { nameOf, type Voice } from '../words/names.ts'
import { outcome } from '../words/outcome.ts'
import { verdict } from '../words/sentences.ts'
import ResultBanner from './ResultBanner.vue'
import { useSlide } from './slide.ts'

const {
  position,
  seats,
  viewer = null,
  attacks = undefined,
  counted = undefined,
} = defineProps<{
  position: Position
  seats: Voice['seats']
  viewer?: Seat | null
  /** With the game's attacks, it says why the game ended so. */
  attacks?: readonly Attack[]
  /** While the scores are counted up against his: how many factions are in. */
  counted?: number
}>()
const voice = computed(() => ({ seats, viewer }))
const result = computed(() => resultOf(position))
const counting = computed(() => counted !== undefined)
const ending = computed(() => (counting.value ? undefined : endingOf(result.value)))
/** The verdict has come at the end of a count, and not with the opening of a page. */
const festive = ref(false)
watch(ending, (now, before) => {
  festive.value = !!now && !before
  if (now && !before) sound(now)
})
watch(
  () => counted,
  (n) => n && sound('card'),
)
useSlide(useTemplateRef('list'), () => counting.value)

/** What a bar of full length stands for. There is always room to pass him. */
const full = computed(() => Math.max(result.value.nobunaga * 1.4, ...result.value.scores, 1))

/** Nobunaga stands above those who only equal him, so his row is the line to be over. */
const rows = computed(() => {
  const { nobunaga, winners } = result.value
  const { cards } = position.rules
  const factions = FACTIONS.slice(0, counted)
  const players = position.players.map(({ scored }, seat) => {
    const pile = scored.filter((faction) => factions.includes(faction))
    return { who: seat, pile, score: points(cards, pile), won: winners.includes(seat) }
  })
  const pile = position.nobunaga.scored
  const all = [
    { who: 'nobunaga' as const, pile, score: nobunaga, won: !winners.length },
    ...players,
  ]
  return counting.value ? all : all.toSorted((a, b) => b.score - a.score)
})
</script>

<template>
  <div
    class="result stack"
    :class="{ long: isCramped && rows.length > (attacks ? 3 : 4), counting, festive }"
    :data-result="counting ? undefined : ''"
    :data-count="counted"
  >
    <ResultBanner :ending :festive>
      {{ counting ? t('board.result.toBeat', { n: result.nobunaga }) : verdict(voice, position) }}
    </ResultBanner>
    <p v-if="attacks && !counting" class="why small" data-why>
      {{ outcome(voice, position, attacks) }}
    </p>
    <ol ref="list" class="plain-list" :style="{ '--his': result.nobunaga / full }">
      <li
        v-for="{ who, score, won, pile } in rows"
        :key="who"
        :class="{ 'on-lacquer': who === 'nobunaga', over: score > result.nobunaga }"
      >
        <span class="bar" :style="{ scale: `${score / full} 1` }" />
        <span class="who">
          <UiName :name="nameOf(voice, who)" :among="voice.seats" />
          <UiBadge v-if="won && !counting" tone="gold" icon="star">
            {{ t('board.result.won') }}
          </UiBadge>
        </span>
        <span class="sum">
          <span v-if="who === 'nobunaga' && position.rules.headStart > 0" class="term">
            {{ t('board.headStart', { n: position.rules.headStart }) }}
          </span>
          <span
            v-for="{ faction, first, second } in scoreLines(position.rules.cards, pile)"
            :key="faction"
            class="term"
          >
            <FactionChip :faction />{{ second === null ? first : `${first}+${second}` }}
          </span>
        </span>
        <ScoreMark
          :key="score"
          class="total"
          :score
          :against="who === 'nobunaga' ? undefined : result.nobunaga"
        />
      </li>
    </ol>
    <div v-if="$slots.default && !counting" class="after row"><slot /></div>
  </div>
</template>

<style scoped>
.result {
  --score: var(--text-xl);
  gap: var(--space-2);
  width: min(100%, 36rem);
  margin-inline: auto;
}
.why {
  line-height: 1.35;
  text-align: center;
  overflow-wrap: anywhere;
}
ol {
  position: relative;
  isolation: isolate;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow:
    0 0 0 1px var(--gold),
    var(--shadow);
}
li {
  position: relative;
  display: grid;
  grid-template: 'who total' 'sum total' minmax(1.2rem, auto) / minmax(0, 1fr) auto;
  gap: 2px var(--space-2);
  padding: 4px var(--space-3) 10px;
}
/* Rows slide over each other, those that rise on top. */
li:not(.on-lacquer) {
  background: var(--surface);
}
li.over {
  z-index: 1;
}
li + li {
  border-top: 1px solid var(--line);
}
.bar {
  position: absolute;
  inset: auto 0 0;
  height: 6px;
  background: var(--line-strong);
  transform-origin: 0;
  transition: scale 420ms var(--ease);
}
.over .bar {
  background: var(--gold);
}
.on-lacquer .bar {
  background: var(--lacquer);
}
/* His score, which a bar must pass. */
li::after {
  content: '';
  position: absolute;
  bottom: 0;
  left: calc(var(--his) * 100% - 2px);
  width: 2px;
  height: 10px;
  background: var(--lacquer);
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
.counting .term,
.counting .total :deep(b) {
  animation: tally 320ms var(--ease);
}
.festive > :is(.why, .after) {
  animation: rise 450ms 250ms var(--ease) backwards;
}
@container board (min-width: 600px) {
  .result {
    gap: var(--space-3);
  }
}
@keyframes tally {
  from {
    opacity: 0.3;
    scale: 1.3;
  }
}
@keyframes rise {
  from {
    opacity: 0;
    translate: 0 -12px;
  }
}
</style>
