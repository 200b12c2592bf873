import { RECORD_FORMAT, RECORD_VERSION, type GameRecord } from '@nobunaga/engine'
import type { Added, View } from '@nobunaga/protocol'

/** The part of a record that grows. */
export type Log = Pick<GameRecord, 'deck' | 'moves'>
export const EMPTY_LOG: Log = { deck: [], moves: [] }

/** The same log comes back where the addition brings nothing new, or would leave a gap. */
export function extended(log: Log, { from, moves, cardsFrom, cards }: Added): Log {
  if (from > log.moves.length || cardsFrom > log.deck.length) return log
  const newMoves = moves.slice(log.moves.length - from)
  const newCards = cards.slice(log.deck.length - cardsFrom)
  if (newMoves.length + newCards.length === 0) return log
  return { moves: [...log.moves, ...newMoves], deck: [...log.deck, ...newCards] }
}

export function recordOf({ players, rules, firstLeader }: View, log: Log): GameRecord | null {
  if (firstLeader === null || log.deck.length === 0) return null
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    players: players.map(({ name }) => ({ name })),
    rules,
    firstLeader,
    ...log,
  }
}
