import type { Seat } from '@nobunaga/engine'
import { engineMove } from '../compact/play.ts'
import type { State } from '../compact/state.ts'
import type { Doubt, JudgedMove, Measured, Outlook } from './findings.ts'
import type { Estimate } from './tally.ts'

/** The least changes in a chance that get a sentence, and each of the marks. */
export const NOTABLE = 0.05
export const MISTAKE = 0.1
export const BLUNDER = 0.25

/** A figure may be off by this many standard errors. */
export const ERRORS = 2
/** A change is sure if it cannot be off by more than this. */
export const SURE = 0.1

export function bestFirst(a: JudgedMove, b: JudgedMove): number {
  return b.win - a.win || b.margin - a.margin
}

export function changeOf(
  { before, after }: Record<'before' | 'after', Outlook>,
  seat: Seat,
): number {
  return rounded(after.chances[seat]! - before.chances[seat]!)
}

/** The standard error of the difference that two outlooks make to a seat. */
export function errorBetween(one: Measured, other: Measured, seat: Seat): number {
  return one === other ? 0 : rounded(Math.hypot(one.errors[seat]!, other.errors[seat]!))
}

export function doubtOf(error: number): Doubt {
  return { error, unsure: ERRORS * error > SURE }
}

export function judgedMove(root: State, move: number, estimate: Estimate): JudgedMove {
  const { chances, errors, margins, nobunaga } = estimate
  return {
    move: engineMove(root, move),
    win: rounded(chances[root.turn]!),
    margin: rounded(margins[root.turn]!),
    chances: chances.map(rounded),
    nobunaga: rounded(nobunaga),
    error: rounded(errors[root.turn]!),
    errors: errors.map(rounded),
  }
}

/** To four places, and never -0, which JSON would not give back. */
export function rounded(figure: number): number {
  return Math.round(figure * 10_000) / 10_000 + 0
}
