<script setup lang="ts">
import { forecast, playerAt, resultOf, type Seat } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiName from '../../base/ui/UiName.vue'
import FactionChip from '../FactionChip.vue'
import PlayerPortrait from '../PlayerPortrait.vue'
import { showsForecast, useSitting } from '../sitting.ts'
import PlayerHand from './PlayerHand.vue'
import ScoreMark from './ScoreMark.vue'
import ScorePile from './ScorePile.vue'

const props = defineProps<{
  seat: Seat
  faceUp: boolean
  /** On the viewer's side of the table, where cards are at full size. */
  near?: boolean
}>()
const sitting = useSitting()
const position = computed(() => sitting.value.position)
const name = computed(() => sitting.value.voice.seats[props.seat]?.name ?? '')
const mark = computed(() => {
  const now = resultOf(position.value)
  const score = now.scores[props.seat] ?? 0
  if (!showsForecast(sitting.value))
    return { score, against: score + now.nobunaga > 0 ? now.nobunaga : undefined }
  const then = forecast(position.value)
  return { score, forecast: then.scores[props.seat], against: then.nobunaga }
})
const moving = computed(() => position.value.turn === props.seat && !sitting.value.stopped)
</script>

<template>
  <div class="seat" :class="{ near, moving }" role="group" :aria-label="name" :data-seat="seat">
    <span class="likeness"><PlayerPortrait :seat :players="sitting.voice.seats" /></span>
    <div class="who" :data-spot="`leader ${seat}`">
      <FactionChip
        v-if="position.leader === seat && !position.leaderCardInMarket"
        faction="leader"
        :data-spot="`leader ${seat} leader`"
      />
      <UiName class="name" :title="name" :name :among="sitting.voice.seats" />
      <span v-if="moving" class="sr-only">{{ t('board.toMove') }}</span>
      <slot />
    </div>
    <PlayerHand class="hand" :seat :face-up :near />
    <ScorePile
      class="scored"
      :cards="playerAt(position, seat).scored"
      :label="t('board.pile')"
      :spot="`pile ${seat}`"
    />
    <ScoreMark class="score" v-bind="mark" />
  </div>
</template>

<style scoped>
.seat {
  --mini: 21px;
  --likeness: 26px;
  position: relative;
  display: grid;
  grid-template:
    'who hand score' 1fr
    'scored hand score' auto / minmax(0, 1fr) auto 3.6rem;
  align-items: center;
  column-gap: var(--space-1);
  min-height: 35px;
  padding: 1px var(--edge) 2px calc(var(--likeness) + 8px);
  background: var(--surface);
  /* The second half of a double click on a button that has left lands here. */
  user-select: none;
}
/* Out of the flow, so that it makes no row higher. */
.likeness {
  position: absolute;
  top: 4px;
  left: 4px;
  display: flex;
  border-radius: 50%;
  font-size: var(--likeness);
}
/* To draw a face lays out the whole sheet of them. So neither its ring nor a shift draws it again. */
.likeness > * {
  contain: paint;
}
.moving {
  background: var(--gold-wash);
}
.moving .likeness {
  outline: 3px solid var(--gold-ink);
}
.who {
  display: flex;
  grid-area: who;
  align-items: center;
  gap: var(--space-1);
  min-width: 0;
  font-size: var(--text-xs);
}
.name {
  min-width: 2em;
  font-size: var(--text-sm);
  font-weight: 600;
  line-height: 1.3;
}
/* Rather than cut a short name, the clock takes a line of its own. */
.own:not(.near) .who {
  flex-wrap: wrap;
  row-gap: 0;

  .name {
    flex: 1 1 3.5em;
    max-width: max-content;
  }
}
.hand {
  grid-area: hand;
}
.scored {
  grid-area: scored;
}
.score {
  grid-area: score;
}
.near {
  --pile: 11px;
  grid-template:
    'who scored score' auto
    'hand hand hand' auto / minmax(5rem, 1fr) auto auto;
  gap: var(--space-2);
  padding: var(--space-2) var(--edge);

  .likeness {
    top: 3px;
  }
  .who {
    padding-left: calc(var(--likeness) + 2px);
  }
}
@media (max-height: 759px) {
  .near {
    row-gap: var(--space-1);
    padding-block: 2px var(--space-1);
  }
}
@container board (min-width: 600px) {
  .seat {
    --mini: min(2.9cqw, 28px);
    --pile: 12px;
    grid-template:
      'who who' auto
      'hand hand' auto
      'scored score' 1fr / minmax(0, 1fr) auto;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  }
  .likeness {
    top: 4px;
    left: var(--space-2);
  }
  .who {
    padding-left: calc(var(--likeness) - 2px);
  }
  :is(.of-1, .of-2, .of-3) .seat {
    --mini: min(3.9cqw, 32px);
  }
  .of-5 .seat {
    --mini: 2.2cqw;
  }
  .name {
    font-size: var(--text-md);
  }
  .near,
  .of-1 .seat {
    --likeness: 44px;
    --score: var(--text-2xl);
    grid-template:
      'who hand score' auto
      'scored hand score' 1fr / minmax(9rem, 1fr) auto minmax(5rem, 1fr);
    column-gap: var(--space-3);
    padding: var(--space-3) var(--edge);

    .likeness {
      top: var(--space-3);
      left: var(--edge);
    }
    .who,
    .scored {
      padding-left: calc(var(--likeness) + var(--space-2));
    }
  }
  .near .scored {
    align-self: start;
  }
}
</style>
