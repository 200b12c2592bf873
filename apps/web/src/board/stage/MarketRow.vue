<script setup lang="ts">
import { count, playerAt, type Faction } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import FactionCard from '../FactionCard.vue'
import LeaderCard from '../LeaderCard.vue'
import { outlook } from '../outlook.ts'
import { useSitting } from '../sitting.ts'
import { placeName } from '../words/previews.ts'
import MoveChoice from './MoveChoice.vue'

const sitting = useSitting()
const mover = computed(() => playerAt(sitting.value.position, sitting.value.chooser.seat))

/** Whoever chooses ahead can list the leader card before the first pick has laid it down. */
const stalls = computed(() => {
  const { step, moves } = sitting.value
  const toCome =
    !step.position.leaderCardInMarket && moves.some(({ type }) => type === 'take-leader')
  return toCome ? [...step.stalls, 'leader' as const] : step.stalls
})

/** Cards of one faction lie side by side, and are one choice. */
const lots = computed(() =>
  stalls.value.flatMap((stall, place, all) =>
    stall && all[place - 1] === stall
      ? []
      : [{ stall, place, copies: all.filter((other) => other === stall).length }],
  ),
)

/** A tick promises that the place scores, and a question mark says that other picks can move it. */
function note(faction: Faction): { text: string; scores?: string } {
  const { position, chooser, counted } = sitting.value
  if (!counted) return { text: t('board.held', { n: count(mover.value.hand, faction) }) }
  const { to, best, worst, scores } = outlook(position, chooser, faction)
  return {
    text: `${scores === 'surely' ? '✓' : ''}${placeName(to)}${best < worst ? '?' : ''}`,
    scores,
  }
}
</script>

<template>
  <div
    class="market"
    :class="{ playable: sitting.moves.length }"
    :style="{ '--stalls': stalls.length }"
    data-spot="market"
  >
    <div
      v-for="{ stall, place, copies } in lots"
      :key="place"
      class="lot"
      :style="{ '--place': place }"
    >
      <div v-if="!stall" class="card-gap" />
      <MoveChoice v-else-if="stall === 'leader'" :move="{ type: 'take-leader' }">
        <LeaderCard class="lifts arrives" data-spot="market leader" />
        <span class="note">{{ t('board.winsTies') }}</span>
      </MoveChoice>
      <MoveChoice v-else :move="{ type: 'take-card', faction: stall }">
        <span class="cards">
          <FactionCard
            v-for="n in copies"
            :key="n"
            :class="{ lifts: n === copies }"
            :faction="stall"
            :values="sitting.position.rules.cards[stall]"
            :second="sitting.moves.length > 0 && mover.scored.includes(stall)"
            :data-spot="`market ${stall}`"
          />
        </span>
        <span v-if="sitting.moves.length" class="note" :class="note(stall).scores">{{
          note(stall).text
        }}</span>
      </MoveChoice>
    </div>
  </div>
</template>

<style scoped>
.market {
  --between: min(1.4cqw, var(--space-3));
  --card: min(
    (100cqw - 2 * var(--edge)) / var(--stalls) - var(--between),
    max(62px, 19dvh - 60px),
    108px
  );
  display: flex;
  justify-content: center;
  gap: var(--between);
  height: calc(var(--card) * 1.42 + 30px);
  padding-top: var(--space-2);
}
.lot {
  animation: deal 320ms calc(450ms + var(--place) * 60ms) var(--ease) backwards;
}
.arrives {
  animation: deal 1ms 700ms backwards;
}
.cards {
  display: flex;
  gap: var(--between);
}
.note {
  display: flex;
  justify-content: center;
  width: 0;
  min-width: 100%;
  margin-top: var(--space-1);
  border-radius: 1em;
  color: var(--ink-soft);
  font-size: var(--text-xs);
  font-weight: 700;
  white-space: nowrap;
}
.market:not(.playable) .note {
  visibility: hidden;
}
.maybe {
  background: var(--surface);
  color: var(--gold-ink);
}
.surely {
  background: var(--good-wash);
  color: var(--good);
}
@keyframes deal {
  from {
    opacity: 0;
    transform: translateY(-14px) rotateY(80deg);
  }
}
</style>
