import { coversRound, legalMoves, placesOf, sameChoice, sealedKey } from '@nobunaga/engine'
import { wholeBattle, type Position, type SealedMove, type Seat } from '@nobunaga/engine'
import { isIn } from './offer.ts'

export type List = readonly SealedMove[]

export function listKey(list: List): string {
  return list.map(sealedKey).join(';')
}

export function exceptionsOf(list: List): List {
  return list.filter(({ after }) => after)
}

export function withoutExceptions(list: List): List {
  return list.filter(({ after }) => !after)
}

/** Whether a list answers every choice to come. In a battle this reads no hand. */
export function covers(position: Position, seat: Seat, list: List): boolean {
  if (position.phase !== 'battle') return coversRound(position, seat, list)
  return wholeBattle(position).filter((target) => !isIn(list, target)).length < 2
}

/** The list after a tap. A case takes one exception, and picks no more than can be needed. */
export function tapped(position: Position, seat: Seat, list: List, move: SealedMove): List {
  const meant =
    move.type === 'take-pair'
      ? legalMoves(position).filter((pair) => sameChoice(position, pair, move))
      : [move]
  const others = list.filter((listed) => !isIn(meant, listed))
  if (isIn(list, move)) return others
  if (move.after) return [move, ...list.filter(({ after }) => after?.join() !== move.after?.join())]
  if (move.type === 'attack') return [...list, move]

  const places = placesOf(position, others)
  const full = places.findIndex((_, n) => covers(position, seat, places.slice(0, n + 1).flat()))
  return [...(full < 0 ? places : places.slice(0, full)).flat(), ...meant]
}
