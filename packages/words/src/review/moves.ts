import type { Cards, Move, Position } from '@nobunaga/engine'
import type { Words } from '../words.ts'

export function moveWords(
  { t, cardNames }: Words,
  form: 'did' | 'doing' | 'named',
  move: Move,
  position: Position,
): string {
  if (move.type === 'take-leader') return t(`review.${form}.leader`)
  return t(`review.${form}.${move.type === 'attack' ? 'attack' : 'take'}`, {
    cards: cardNames(cardsOf(move, position)),
  })
}

/** The cards that a move takes, or the faction that it attacks. */
export function cardsOf(move: Move, position: Position): Cards {
  if (move.type === 'take-leader') return []
  return move.type === 'take-pair' ? (position.columns[move.column] ?? []) : [move.faction]
}
