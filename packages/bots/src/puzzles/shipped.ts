import { deal, FACTIONS, forcedMove, makeRecord, play, resolveRules } from '@nobunaga/engine'
import type { Game, GameRecord, Move, Options, RecordedMove } from '@nobunaga/engine'
import shipped from '../../samples/puzzles.json' with { type: 'json' }
import { GENERALS } from '../sample.ts'

export const THEMES = ['tie', 'lead', 'starve', 'rival', 'numbers'] as const
export type Theme = (typeof THEMES)[number]

/** The deck and the moves have a digit each: a place in the card table, a column, or 6 for the leader card. */
export interface Puzzle {
  readonly id: string
  readonly level: number
  readonly theme: Theme
  readonly players: number
  readonly victory: Options['victory']
  readonly headStart: number
  readonly deck: string
  readonly moves: string
}

/** For practice, easiest first. The arena's `puzzles` makes them. */
export const PUZZLES = shipped as readonly Puzzle[]

export function digitOf(move: Move): number {
  if (move.type === 'take-leader') return FACTIONS.length
  return move.type === 'take-pair' ? move.column : FACTIONS.indexOf(move.faction)
}

function moveOf({ phase }: Game, digit: number): Move {
  const faction = FACTIONS[digit]
  if (phase === 'opening') return { type: 'take-pair', column: digit }
  if (!faction) return { type: 'take-leader' }
  return { type: phase === 'battle' ? 'attack' : 'take-card', faction }
}

/** The game up to the puzzle's position. */
export function unpack(puzzle: Puzzle): { record: GameRecord; game: Game } {
  const { players, victory, headStart } = puzzle
  const rules = resolveRules({ victory, headStart, hands: 'open' })
  const deck = [...puzzle.deck].map((digit) => FACTIONS[Number(digit)]!)
  const setup = { players, rules, firstLeader: 0, deck }
  let game = deal(setup)
  const moves = [...puzzle.moves].map((digit): RecordedMove => {
    const before = game
    const move = moveOf(game, Number(digit))
    game = play(game, move).game
    return { seat: before.turn!, ...move, ...(forcedMove(before) && { cause: 'forced' }) }
  })
  return { record: makeRecord(setup, GENERALS.slice(0, players), moves), game }
}
