import { coversRound, sealedKey, type Position, type SealedMove, type Seat } from '@nobunaga/engine'
import { isIn } from './offer.ts'

export type List = readonly SealedMove[]

export function listKey(list: List): string {
  return list.map(sealedKey).join(';')
}

/** The list after a tap. A case takes one answer, and picks no more than can be needed. */
export function tapped(position: Position, seat: Seat, list: List, move: SealedMove): List {
  if (isIn(list, move)) return list.filter((listed) => !isIn([move], listed))
  if (move.after) return [...list.filter(({ after }) => after?.join() !== move.after?.join()), move]
  const full = list.findIndex((_, n) => coversRound(position, seat, list.slice(0, n + 1)))
  return [...(full < 0 ? list : list.slice(0, full)), move]
}
