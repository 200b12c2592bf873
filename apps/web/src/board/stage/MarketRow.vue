<script setup lang="ts">
import { playerAt } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import FactionCard from '../FactionCard.vue'
import LeaderCard from '../LeaderCard.vue'
import { otherChooser, useSitting } from '../sitting.ts'
import { signed } from '../words/names.ts'
import MoveChoice from './MoveChoice.vue'
import { sharedPoints } from './pick-points.ts'
import PickFigures from './PickFigures.vue'
import SignalTags from './SignalTags.vue'

const sitting = useSitting()
const mover = computed(() => playerAt(sitting.value.position, sitting.value.chooser))
const shared = computed(() => {
  const points = sharedPoints(sitting.value)
  if (!points) return undefined
  const figures = { mine: signed(points.mine), his: signed(points.his) }
  const name = otherChooser(sitting.value)
  return name
    ? t('board.forecast.sameFor', { name, ...figures })
    : t('board.forecast.same', figures)
})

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
</script>

<template>
  <div class="market" :style="{ '--stalls': stalls.length }" data-spot="market">
    <div
      v-for="{ stall, place, copies } in lots"
      :key="place"
      class="lot"
      :style="{ '--place': place }"
    >
      <div v-if="!stall" class="card-gap" />
      <MoveChoice v-else-if="stall === 'leader'" :move="{ type: 'take-leader' }">
        <span class="cards">
          <LeaderCard class="lifts arrives" data-spot="market leader" />
          <span v-if="sitting.moves.length" class="tag">{{ t('board.winsTies') }}</span>
        </span>
        <PickFigures v-if="!shared" :move="{ type: 'take-leader' }" />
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
          <span v-if="!sitting.position.nobunaga.plan.includes(stall)" class="tag" data-unplanned>
            {{ t('board.unplanned') }}
          </span>
          <SignalTags :faction="stall" />
        </span>
        <PickFigures v-if="!shared" :move="{ type: 'take-card', faction: stall }" />
      </MoveChoice>
    </div>
    <p v-if="shared" class="shared" data-figures>
      {{ shared }}
    </p>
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
  --figure: clamp(var(--text-min), var(--card) / 5, var(--text-md));
  position: relative;
  display: flex;
  justify-content: center;
  gap: var(--between);
  height: calc(var(--card) * 1.42 + 14px + 2.6 * var(--figure));
  padding-top: var(--space-2);
}
.shared {
  position: absolute;
  bottom: var(--space-1);
  padding: 2px var(--space-2);
  border-radius: var(--radius-sm);
  background: var(--surface);
  font-size: var(--figure);
  font-weight: 700;
  line-height: 1.3;
}
.lot {
  animation: deal 320ms calc(450ms + var(--place) * 60ms) var(--ease) backwards;
}
.arrives {
  animation: deal 1ms 700ms backwards;
}
.cards {
  position: relative;
  display: flex;
  gap: var(--between);
}
.tag {
  position: absolute;
  top: -5px;
  left: 50%;
  padding: 2px 1px;
  border-radius: var(--radius-sm);
  background: var(--black-lacquer);
  color: var(--on-lacquer);
  font-size: clamp(var(--text-min), var(--card) / 6, var(--text-sm));
  letter-spacing: -0.04em;
  line-height: 1.1;
  white-space: nowrap;
  translate: -50%;
}
.listed .tag,
[aria-pressed='true'] .tag {
  top: -11px;
}
/* Beside the crest, as the tag has the card's head. */
.lot :deep(.list-mark) {
  top: 6px;
  right: -3px;
  width: 21px;
  height: 21px;
}
.lot:has(.choice-mark) .tag {
  top: 10px;
}
/* Signals lie below the tag, wherever that is. */
.lot:has([data-unplanned]) {
  --signals-at: 15px auto auto -2px;
}
.lot:has([data-unplanned]):has(.choice-mark) {
  --signals-at: 30px auto auto -2px;
}
@keyframes deal {
  from {
    opacity: 0;
    transform: translateY(-14px) rotateY(80deg);
  }
}
</style>
