import type { Faction } from './cards.ts'

export type Move =
  | { readonly type: 'take-pair'; readonly column: number }
  | { readonly type: 'take-card'; readonly faction: Faction }
  | { readonly type: 'take-leader' }
  | { readonly type: 'attack'; readonly faction: Faction }

/** A short name that is equal for equal moves, such as `attack mori`. */
export function moveKey(move: Move): string {
  if (move.type === 'take-leader') return move.type
  return `${move.type} ${move.type === 'take-pair' ? move.column : move.faction}`
}

export function sameMove(a: Move, b: Move): boolean {
  return moveKey(a) === moveKey(b)
}

/** The move alone, without the fields that a record or a sealed list adds to it. */
export function bareMove(move: Move): Move {
  if (move.type === 'take-leader') return { type: move.type }
  if (move.type === 'take-pair') return { type: move.type, column: move.column }
  return { type: move.type, faction: move.faction }
}
