<script setup lang="ts">
import type { GameRecord } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { whenever } from '@vueuse/core'
import { computed, reactive } from 'vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import UiLogo from '../../base/ui/UiLogo.vue'
import UiName from '../../base/ui/UiName.vue'
import { listOf, t } from '../../base/words/i18n.ts'
import GameBoard from '../../board/GameBoard.vue'
import { usePlayback } from '../../board/playback.ts'
import PlayerPortrait from '../../board/PlayerPortrait.vue'
import { stepsOf } from '../../board/steps.ts'
import { isRunning } from '../games/seats.ts'
import { provideSignals } from '../games/signals.ts'
import FillingFrame from './FillingFrame.vue'
import FollowRematch from './FollowRematch.vue'
import LargeClock from './LargeClock.vue'

/** More moves than the end of a battle brings at once. No one is at a screen to press Skip. */
const MOST_BEHIND = 12

const { view, record } = defineProps<{ view: View; record: GameRecord }>()
// The board is drawn from the public record, for no viewer, whoever is signed in here.
const steps = computed(() => stepsOf(record))
const { shown, scene, playing, cut, skip } = usePlayback(
  () => steps.value,
  () => false,
)
const step = computed(() => steps.value[shown.value])
provideSignals(() => view, reactive({ mode: 'live' as const, step }))
whenever(() => steps.value.length - shown.value > MOST_BEHIND, skip)

/** No one is to move in a scene, and who is next would give away what is still to be shown. */
const awaitedSeats = computed(() => {
  const turn = step.value?.position.turn ?? null
  if (turn === null || scene.value || view.status === 'cancelled') return []
  return !playing.value && view.waitingFor?.length ? view.waitingFor : [turn]
})
</script>

<template>
  <div class="televised" :class="{ telling: scene }">
    <h1 class="sr-only">{{ listOf(view.players.map(({ name }) => name)) }}</h1>
    <FillingFrame>
      <GameBoard
        v-if="step"
        :step
        :scene
        :seats="view.players"
        :stopped="view.status === 'cancelled'"
        :skippable="playing"
        @cut="cut"
        @skip="skip"
      >
        <template #seat="{ seat }">
          <UiIcon v-if="view.players[seat]?.sealed" name="lock" :label="t('game.marks.sealed')" />
        </template>
      </GameBoard>
    </FillingFrame>
    <div class="side on-lacquer">
      <UiLogo class="logo" />
      <div v-if="awaitedSeats.length > 0" :class="{ several: awaitedSeats.length > 1 }" data-turn>
        <p class="muted">
          {{ t(awaitedSeats.length > 1 ? 'television.waitingFor' : 'television.toMove') }}
        </p>
        <p v-for="seat in awaitedSeats" :key="seat" class="mover">
          <PlayerPortrait class="likeness" :seat :players="view.players" />
          <UiName :name="view.players[seat]?.name ?? ''" :among="view.players" />
        </p>
      </div>
      <p v-if="view.status === 'cancelled'">{{ t('game.cancel.done') }}</p>
      <p v-else-if="view.paused">{{ t('television.paused') }}</p>
      <LargeClock v-else-if="isRunning(view)" :view />
      <FollowRematch v-if="view.rematch && !playing" :id="view.rematch" :key="view.rematch" />
    </div>
  </div>
</template>

<style scoped>
.televised {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) calc(23 * var(--unit));
}
.side {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 1.2em;
  min-width: 0;
  padding: 0.8em 0.8em calc(var(--target) + var(--space-4));
  border-left: 3px solid var(--gold);
  font-size: max(1rem, 2 * var(--unit));
  text-align: center;
}
.logo {
  align-self: center;
}
.mover {
  display: flex;
  flex-direction: column;
  align-items: center;
  font-family: var(--font-display);
  font-size: 1.9em;
  font-weight: 700;
  line-height: 1.25;
}
.mover > * {
  max-width: 100%;
}
.mover .likeness {
  font-size: 2.6em;
}
.several .mover {
  flex-direction: row;
  gap: 0.3em;
  font-size: 1.3em;

  .likeness {
    font-size: 1.1em;
  }
}
/* The stage takes whatever height is left, and its cards go by the board and not by the window. */
.televised :deep(.game-board) {
  --text-xs: 0.875rem;
  --text-sm: 1rem;
  --text-md: 1.125rem;
  --text-lg: 1.375rem;
  display: grid;

  .table {
    display: flex;
    flex-direction: column;
    border-radius: 0;
  }
  .stage {
    flex: 1;
    min-height: 0;
  }
  .market {
    --card: 96px;
  }
  .columns {
    --card: 72px;
  }
  /* Counting hidden cards is for each player to choose, on their own phone. */
  .actions {
    display: none;
  }
}
/* No one is at a screen to tap, and the scene goes on by itself. */
.telling :deep(.stage-foot .words) {
  visibility: hidden;
}
@media (orientation: portrait) {
  .televised {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .side {
    border-left: 0;
  }
}
</style>
