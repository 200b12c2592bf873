import { sameMove, type GameRecord } from '@nobunaga/engine'
import { judgeGame, judgeStretch, JUDGE_VERSION, JUDGE_WORK } from '../src/index.ts'
import { stretchesOf, summarise, type JudgedStep } from '../src/index.ts'
import { MISTAKE } from '../src/judge/figures.ts'
import type { Cache } from './cache.ts'
import { average, rate, type Estimate } from './statistics.ts'

/** A judge's mark on a move, and the loss that it finds with its usual work and with ten times that. */
export interface Opinion {
  readonly marked: boolean
  readonly loss: number
  readonly deepLoss: number
}

/** A judge's marks, set against a deeper look at the same moves. */
export interface Reliability {
  readonly marks: number
  /** Of its marks, those that lose 10 points on the deeper look, and those that lose under 5. */
  readonly upheld: Estimate
  readonly wrong: Estimate
  /** Of the moves that lose 10 points on the deeper look, those that it marks. */
  readonly found: Estimate
  /** The mean difference between its loss and the deeper one. */
  readonly gap: number
}

const DEEPER = 10
const GLANCE = JUDGE_WORK / 20
const SUSPECT = 0.07

/** The sampled moves that may deserve a mark, at a glance. The rest would agree at great cost. */
export function suspects(record: GameRecord): number[] {
  return summarise(record, judgeGame(record, GLANCE))
    .choices.filter(({ exact, loss }) => !exact && loss >= SUSPECT)
    .map(({ move }) => move - 1)
}

export function opinionOf(record: GameRecord, n: number, cache: Cache): Opinion {
  const { from } = stretchesOf(record).find(({ to }) => n < to)!
  const stepsAt = (work: number): JudgedStep[] =>
    cache(`judge-${JUDGE_VERSION}`, [record, from, work], () => judgeStretch(record, from, work))
  const { choices } = summarise(record, stepsAt(JUDGE_WORK))
  const { mark, loss } = choices.find(({ move }) => move === n + 1)!
  const { moves } = stepsAt(DEEPER * JUDGE_WORK)[n - from]!
  const played = moves.find(({ move }) => sameMove(move, record.moves[n]!))!
  return { marked: mark !== null, loss, deepLoss: moves[0]!.win - played.win }
}

export function reliability(moves: readonly Opinion[]): Reliability {
  const share = (among: Opinion[], holds: (move: Opinion) => boolean): Estimate =>
    rate(among.filter(holds).length, among.length)
  const isMistake = ({ deepLoss }: Opinion): boolean => deepLoss >= MISTAKE
  const marks = moves.filter(({ marked }) => marked)
  return {
    marks: marks.length,
    upheld: share(marks, isMistake),
    wrong: share(marks, ({ deepLoss }) => deepLoss < MISTAKE / 2),
    found: share(moves.filter(isMistake), ({ marked }) => marked),
    gap: average(moves.map(({ loss, deepLoss }) => Math.abs(loss - deepLoss))),
  }
}
