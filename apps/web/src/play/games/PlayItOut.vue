<script setup lang="ts">
import { hasTurnLeft, isDecided, rankedTargets, type Position } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { until } from '@vueuse/core'
import { computed } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import type { LiveGame } from '../../base/api/game.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import { t } from '../../base/words/i18n.ts'
import { hasFellows, ownSeats } from './seats.ts'

/** `position` is the view's. */
const { game, view, position } = defineProps<{ game: LiveGame; view: View; position: Position }>()
const action = useAction()

// A margin may still count, so no one's attacks are made without their own word.
const offered = computed(
  () =>
    ownSeats(view).some((seat) => !view.players[seat]?.sealed && hasTurnLeft(position, seat)) &&
    isDecided(position),
)

/** One list is one seat's, so at a shared device the attacks are made one by one. */
async function attackInTurn({ status, version, legalMoves: [move] }: View): Promise<void> {
  if (status !== 'playing') return
  // The lead may go to a bot, or to someone elsewhere, and come back.
  const next = move
    ? await api('POST /games/:id/moves', { params: game.params, body: { version, move } })
    : await until(game.view).toMatch((later) => !!later && later.version > version)
  if (next) await attackInTurn(next)
}

async function playOut(): Promise<void> {
  document.querySelector<HTMLElement>('[data-prompt]')?.focus({ preventScroll: true })
  if (ownSeats(view).length > 1) return attackInTurn(view)
  const moves = rankedTargets(position, view.you ?? 0).map((faction) => ({
    type: 'attack' as const,
    faction,
  }))
  const body = { version: view.version, moves }
  game.accept(await api('PUT /games/:id/choices', { params: game.params, body }))
}
</script>

<template>
  <UiNotice v-if="offered" icon="flag" data-decided>
    {{ action.error ?? t(hasFellows(view) ? 'ending.decided.yours' : 'ending.decided.all') }}
    <template #actions>
      <UiButton icon="skip" :busy="action.busy" @click="action.run(playOut)">
        {{ t('ending.decided.go') }}
      </UiButton>
    </template>
  </UiNotice>
</template>

<style scoped>
/* Below a small phone's board there is room for one row, and the button must be in it. */
@media (max-width: 599px) and (max-height: 759px) {
  .ui-notice[data-decided] {
    flex-wrap: nowrap;
    padding-block: var(--space-1);
    font-size: var(--text-xs);
    line-height: 1.3;

    :deep(.row) {
      flex: none;
    }
  }
}
</style>
