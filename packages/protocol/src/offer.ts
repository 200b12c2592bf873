import type { StandingOrder } from './orders.ts'
import type { View } from './view.ts'

/** Under a shorter clock, everyone is at the table and wants to choose each card. */
const LIVE_SECONDS = 3600

/** Whether the viewer plays a running game against someone who may be hours away. */
export function playedOverDays(view: View): boolean {
  const { status, players, moveSeconds } = view
  return (
    status === 'playing' &&
    !view.imported &&
    players.filter((player) => player.yours).length === 1 &&
    players.some((player) => !player.yours && !player.bot) &&
    (moveSeconds ?? Infinity) >= LIVE_SECONDS
  )
}

/** Whether the app offers a player their ranking unasked, on their turn or not. */
export function offersRanking(view: View, order: Pick<StandingOrder, 'moves'>): boolean {
  return playedOverDays(view) && order.moves.length === 0
}
