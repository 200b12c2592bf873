import {
  causedBy,
  hasCause,
  deal,
  FACTIONS,
  forcedMove,
  legalMoves,
  play,
  sameMove,
} from '@nobunaga/engine'
import type { Move, Position, RecordedMove } from '@nobunaga/engine'
import { SETUP } from '../../../play/teaching/deal.ts'

export function recorded(position: Position, move: Move, sealed = false): RecordedMove {
  const made = { ...move, seat: position.turn ?? 0 }
  if (sealed) return { ...made, ...causedBy('sealed') }
  return forcedMove(position) ? { ...made, cause: 'forced' } : made
}

/** As many of the stored moves as can be played from the guided game's deal. */
export function readMoves(stored: unknown): readonly RecordedMove[] {
  const moves: RecordedMove[] = []
  let game = deal(SETUP)
  for (const given of Array.isArray(stored) ? (stored as (RecordedMove | null)[]) : []) {
    const move = given && legalMoves(game).find((legal) => sameMove(legal, given))
    if (!move) break
    moves.push(recorded(game, move, hasCause(given, 'sealed')))
    game = play(game, move).game
  }
  return moves
}

const PICKS: readonly Move[] = [
  { type: 'take-leader' },
  ...FACTIONS.map((faction) => ({ type: 'take-card', faction }) as const),
]

/** The picks among a stored list of wishes. */
export function readWishes(stored: unknown): readonly Move[] {
  const given = Array.isArray(stored) ? (stored as (Move | null)[]) : []
  return given.flatMap((wish) => PICKS.find((pick) => wish && sameMove(pick, wish)) ?? [])
}
