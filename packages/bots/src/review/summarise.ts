import { replay, resultOf, type GameRecord, type Result } from '@nobunaga/engine'
import { accountOf, momentsOf } from './account.ts'
import { choiceAt } from './choices.ts'
import { defeatOf } from './defeat.ts'
import type { GraphPoint, JudgedStep, Review } from './facts.ts'
import { splitOf } from './split.ts'
import { turningPoints } from './swings.ts'

/**
 * The review that the steps judged so far give, in whatever order they come. It does no search.
 * The first `inherited` moves are those that a fork took over.
 */
export function summarise(record: GameRecord, steps: readonly JudgedStep[], inherited = 0): Review {
  const { steps: outcomes, failure } = replay(record)
  if (failure) throw new RangeError(`The record cannot be replayed: ${failure.type}`)
  const end = outcomes.at(-1)!.game
  const result = end.phase === 'finished' ? resultOf(end) : null

  const moments = momentsOf(record.moves, steps, inherited)
  const judged = moments.filter((moment) => moment !== undefined)
  const complete = judged.length === moments.length
  const account = accountOf(moments, outcomes)
  const graph: GraphPoint[] = [
    ...judged.map(({ step: { n, exact }, expected, measured }) => ({
      n,
      ...expected,
      errors: measured.errors,
      exact,
    })),
    ...(result ? [lastPoint(moments.length, result)] : []),
  ]
  const splits = (complete && result ? record.players : []).map((_, seat) =>
    splitOf(seat, graph[inherited]!, graph.at(-1)!, account),
  )
  return {
    judged: judged.length,
    total: moments.length,
    complete,
    inherited,
    result,
    graph,
    choices: judged
      .filter(({ step }) => step.moves.length > 1)
      .map((moment) => choiceAt(moment, account, outcomes)),
    turningPoints: turningPoints(account, outcomes),
    defeats: splits
      .filter(({ end }) => end === 0)
      .map((split) => defeatOf(split, result!, graph, account, outcomes)),
    splits,
  }
}

function lastPoint(n: number, { scores, winners }: Result): GraphPoint {
  const chances = scores.map((_, seat) => Number(winners.includes(seat)))
  const errors = scores.map(() => 0)
  return { n, chances, errors, nobunaga: Number(winners.length === 0), exact: true }
}
