import { isSolvable, positionOf, replay, type GameRecord } from '@nobunaga/engine'
import { JUDGE_VERSION, JUDGE_WORK } from '../judge/judge.ts'
import { judgeSampled } from '../judge/sampled.ts'
import { judgeSolved } from '../judge/solved.ts'
import { turnsUpCards } from './account.ts'
import type { JudgedStep } from './facts.ts'

/** The positions from `from` up to, but without, `to`. No card is turned up between them. */
export interface Stretch {
  readonly from: number
  readonly to: number
}

/** A review needs each of them judged, in any order. */
export function stretchesOf(record: GameRecord): Stretch[] {
  const { steps } = replay(record)
  const starts = [...record.moves.keys()].filter((n) => n === 0 || turnsUpCards(steps[n]!))
  return starts.map((from, at) => ({ from, to: starts[at + 1] ?? record.moves.length }))
}

/** Those that no later move can add to, as cards were turned up or the game ended. */
export function endedStretches(record: GameRecord): Stretch[] {
  const last = replay(record).steps.at(-1)!
  const stretches = stretchesOf(record)
  return last.game.turn === null || turnsUpCards(last) ? stretches : stretches.slice(0, -1)
}

/** Judges every position of the stretch that holds the one after `n` moves. */
export function judgeStretch(record: GameRecord, n: number, work = JUDGE_WORK): JudgedStep[] {
  const stretch = stretchesOf(record).find(({ from, to }) => from <= n && n < to)
  if (!stretch) throw new RangeError(`The record has no move after ${n} moves`)
  const { from, to } = stretch
  const moves = record.moves.slice(from, to)
  const positions = replay(record)
    .steps.slice(from, to)
    .map(({ game }) => positionOf(game))
  const found = isSolvable(positions[0]!)
    ? positions.map((position, at) => judgeSolved(position, moves[at]!))
    : judgeSampled(positions[0]!, moves, work)
  return found.map((findings, at) => ({ n: from + at, version: JUDGE_VERSION, ...findings }))
}

export function judgeGame(record: GameRecord, work = JUDGE_WORK): JudgedStep[] {
  return stretchesOf(record).flatMap(({ from }) => judgeStretch(record, from, work))
}
