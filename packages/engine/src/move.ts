import type { Faction } from './cards.ts'

export type Move =
  | { readonly type: 'take-pair'; readonly column: number }
  | { readonly type: 'take-card'; readonly faction: Faction }
  | { readonly type: 'take-leader' }
  | { readonly type: 'attack'; readonly faction: Faction }

/** A short name that is equal for equal moves, such as `attack mori`. */
export function moveKey(move: Move): string {
  return move.type === 'take-leader' ? move.type : `${move.type} ${objectOf(move)}`
}

export function sameMove(a: Move, b: Move): boolean {
  return a.type === b.type && objectOf(a) === objectOf(b)
}

function objectOf(move: Move): number | Faction | undefined {
  if (move.type === 'take-leader') return undefined
  return move.type === 'take-pair' ? move.column : move.faction
}

/** The move alone, without the fields that a record or a sealed list adds to it. */
export function bareMove(move: Move): Move {
  if (move.type === 'take-leader') return { type: move.type }
  if (move.type === 'take-pair') return { type: move.type, column: move.column }
  return { type: move.type, faction: move.faction }
}
