import { ERRORS, SURE, type Choice, type Review } from '../src/index.ts'
import { share, type Share } from './statistics.ts'

/** How much the reviews leave in doubt, by their own account. */
export interface Doubts {
  /** Choices that are marked or told, and whose loss is sure. */
  readonly sureLosses: Share
  /** The same choices, where every change that they are told to have made is sure too. */
  readonly sureChanges: Share
  /** Tables before the exact part, in which a chance of the mover may be off by 20 points. */
  readonly wideTables: Share
  readonly widest: number
}

export function doubtsIn(reviews: readonly Review[]): Doubts {
  const choices = reviews.flatMap((review) => review.choices)
  const told = choices.filter(({ swings }) => swings.length > 0)
  const widths = choices.filter(({ exact }) => !exact).map(widthOf)
  return {
    sureLosses: share(told, ({ unsure }) => !unsure),
    sureChanges: share(told, (one) => !one.unsure && !one.swings.some(({ unsure }) => unsure)),
    wideTables: share(widths, (width) => width > 2 * SURE),
    widest: Math.max(0, ...widths),
  }
}

function widthOf({ alternatives }: Choice): number {
  return ERRORS * Math.max(...alternatives.map(({ error }) => error))
}
