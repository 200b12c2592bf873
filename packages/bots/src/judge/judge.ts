import { isSolvable, type Position } from '@nobunaga/engine'
import { members } from '../compact/pile.ts'
import { legal } from '../compact/play.ts'
import { State } from '../compact/state.ts'
import { Decision } from './decision.ts'
import { plainEnding } from './ending.ts'
import { bestFirst, judgedMove } from './figures.ts'
import type { JudgedMove, Judgement } from './findings.ts'
import { Graph } from './graph.ts'
import { solve } from '../search/exact.ts'

/** Stored with every judgement. It grows whenever a position could be judged differently. */
export const JUDGE_VERSION = 3

/** For a position on its own, in the units of `Tree.spent`. A review needs less for each. */
export const JUDGE_WORK = 1_500_000

export function judge(position: Position, work: number = JUDGE_WORK): Judgement {
  const seat = position.turn
  if (seat === null) return { seat, exact: true, moves: [] }
  const exact = isSolvable(position)
  const moves = exact ? solved(position) : sampled(position, work)
  return { seat, exact, moves: moves.toSorted(bestFirst) }
}

function solved(position: Position): JudgedMove[] {
  const root = new State(position)
  const errors = position.players.map(() => 0)
  return solve(position).map(({ move, points }) =>
    judgedMove(root, move, { ...plainEnding(root, points), errors }),
  )
}

/** Every move gets the same work and the same decks, so that bad ones are measured as well as good. */
function sampled(position: Position, work: number): JudgedMove[] {
  const root = new State(position)
  const moves = members(legal(root))
  const decision = new Decision(new Graph(position, work), root, work / Math.max(moves.length, 2))
  decision.assess()
  return moves.map((move, place) => judgedMove(root, move, decision.estimates[place]!))
}
