import { count, previewAttack, scorers } from '@nobunaga/engine'
import type { Move, Position, Seat } from '@nobunaga/engine'
import type { Signal } from '@nobunaga/protocol'
import { cardsOf } from './moves.ts'

/**
 * Whether the move made at `position` went along with a signal that these seats gave. It is
 * `undefined` where the move settled nothing, or the signal was only the mover's own.
 */
export function wasHeeded(
  { faction, say, seats }: Signal & { readonly seats: readonly Seat[] },
  position: Position,
  move: Move,
): boolean | undefined {
  if (seats.every((seat) => seat === position.turn)) return undefined
  const chosen = count(cardsOf(move, position), faction)
  if (move.type === 'attack') {
    if (say !== 'keep') return chosen === 0
    return chosen ? !scorers(previewAttack(position, faction)).includes('nobunaga') : undefined
  }

  const offer = [...position.market, ...position.columns.flatMap((column) => column ?? [])]
  const remains = count(offer, faction) > chosen
  if (say === 'leave') return remains
  const picksLast = move.type === 'take-card' && position.waiting.length === 0
  if (say === 'keep') return !remains || (picksLast ? false : undefined)
  // Whoever has had their pick can no longer be left a card.
  const waits = move.type === 'take-pair' || seats.some((seat) => position.waiting.includes(seat))
  return waits ? remains : undefined
}
