import { forcedMove, type Move, type Position } from '@nobunaga/engine'
import { members } from './compact/pile.ts'
import { engineMove, legal } from './compact/play.ts'
import { State } from './compact/state.ts'
import { Random } from './random.ts'
import { bestMove } from './search/best-move.ts'
import { Instinct } from './search/instinct.ts'
import { APPEAL_SCALE, weightsFor } from './search/weights.ts'

export const LEVELS = ['easy', 'normal', 'strong'] as const
export type Level = (typeof LEVELS)[number]

/** In the units of `Tree.spent`. With much more, `normal` would be hard to tell from `strong`. */
export const WORK = { normal: 300, strong: 1_500_000 } as const

/** How far an easy bot may misjudge the appeal of a move. */
const WHIM = 24 * APPEAL_SCALE

/** The move of the player whose turn it is. The same position always gets the same move. */
export function chooseMove(position: Position, level: Level): Move {
  if (position.turn === null) throw new RangeError('The game is over: there is no move to choose')
  if (!LEVELS.includes(level)) throw new RangeError(`There is no level ${level}`)
  return (
    forcedMove(position) ?? (level === 'easy' ? whim(position) : bestMove(position, WORK[level]))
  )
}

/** Looks no move ahead, and often takes the second best, but seldom what is plainly bad. */
function whim(position: Position): Move {
  const state = new State(position)
  const instinct = new Instinct(state, weightsFor(state))
  const random = new Random(state.hash())
  const moves = members(legal(state))
  const appeals = moves.map((move) => instinct.appeal(move) + (WHIM * random.below(1024)) / 1024)
  return engineMove(state, moves[appeals.indexOf(Math.max(...appeals))]!)
}
