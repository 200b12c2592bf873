import { sameMove, type GameRecord, type Seat } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'

/** The seat whose player two games are compared for, if they are games of one deal. */
export function sharedSeat(a: View, b: View): Seat | undefined {
  if (a.deal?.game === b.id) return a.deal.seat
  if (b.deal?.game === a.id) return b.deal.seat
  if (!a.deal || !b.deal) return undefined
  const { day, game, seat } = a.deal
  return day === b.deal.day && game === b.deal.game && seat === b.deal.seat ? seat : undefined
}

/** How many moves two games of one deal have in common. */
export function commonMoves(a: GameRecord, b: GameRecord): number {
  const first = a.moves.findIndex((move, n) => {
    const other = b.moves[n]
    return !other || !sameMove(move, other)
  })
  return first < 0 ? a.moves.length : first
}
