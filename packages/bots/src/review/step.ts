import { positionOf, replay, type GameRecord } from '@nobunaga/engine'
import { judge, JUDGE_VERSION, JUDGE_WORK } from '../judge.ts'
import type { JudgedStep } from './facts.ts'

/** Judges the position after `n` moves. A review needs each `n` below the number of moves. */
export function judgeStep(record: GameRecord, n: number, work: number = JUDGE_WORK): JudgedStep {
  const step = replay(record).steps[n]
  if (!step) throw new RangeError(`The record has no position after ${n} moves`)
  return { n, version: JUDGE_VERSION, ...judge(positionOf(step.game), work) }
}
