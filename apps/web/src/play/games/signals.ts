import { sameRound } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { computed, provide } from 'vue'
import { TELLERS } from '../../board/signals.ts'
import type { Screen } from './screen.ts'
import { isDismissed, isRunning } from './seats.ts'

/** A view's signals lie on the board while it shows their round. */
export function provideSignals(view: () => View, screen: Pick<Screen, 'mode' | 'step'>): void {
  const tellers = computed(() => {
    const { board, players } = view()
    const { mode, step } = screen
    return mode !== 'past' && board && step && sameRound(step.position, board) ? players : []
  })
  provide(TELLERS, tellers)
}

/** Whether the viewer plays, with someone at another device to see their signals. */
export function maySignal(view: View): boolean {
  const isHeard = view.players.some(({ yours, bot }) => !yours && !bot)
  return isRunning(view) && view.you !== null && !isDismissed(view) && isHeard
}
