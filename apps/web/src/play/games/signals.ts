import { sameRound } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { computed, provide } from 'vue'
import { t } from '../../base/words/i18n.ts'
import { choruses, chorusLine, TELLERS } from '../../board/signals.ts'
import type { Screen } from './screen.ts'
import { isDismissed, isRunning } from './seats.ts'

/** The board has them all, and more sentences in the recap would push it off a phone. */
const RECAPPED = 2

/** A view's signals lie on the board while it shows their round. */
export function provideSignals(view: () => View, screen: Screen): void {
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

/** The others' signals on what is still on offer. */
export function othersSignals({ players, board }: View): string[] {
  const others = players.map((player) => (player.yours ? undefined : player))
  const all = board ? choruses(others, board) : []
  const lines = (all.length > RECAPPED ? all.slice(0, RECAPPED - 1) : all).map((chorus) =>
    chorusLine(players, chorus),
  )
  const n = all.length - lines.length
  return n > 0 ? [...lines, t('signals.more', { n })] : lines
}
