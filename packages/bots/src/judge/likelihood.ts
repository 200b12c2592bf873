import { ERRORS } from './figures.ts'

/** What a point of margin is worth beside 1 for a win. It decides once the game is all but over. */
export const POINT_WORTH = 0.01
/** A good player makes no move that is worth this much less than the best. */
export const TOLERANCE = 0.06

/**
 * How much less often a good player makes a move that seems worth `shortfall` less than the best,
 * where that may be off by `error`.
 */
export function likelihood(shortfall: number, error = 0): number {
  const near = Math.max(0, 1 - Math.max(0, shortfall) / (TOLERANCE + error))
  return near * near
}

export function shares(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0)
  return weights.map((weight) => weight / total)
}

/** A move as a choice sees it: its worth to the mover, that worth's error, and what it gives a seat. */
export interface Option {
  readonly worth: number
  readonly error: number
  readonly gives: number
}

/**
 * The variance of what a seat gets from a choice, that comes of not knowing how good each move is for
 * the mover. Each move in turn is taken to be better and worse than it seems, by what it may be off.
 */
export function choiceVariance(options: readonly Option[]): number {
  function given(shifted: number, errors: number): number {
    const worths = options.map(
      ({ worth, error }, at) => worth + (at === shifted ? errors * error : 0),
    )
    const best = Math.max(...worths)
    const odds = shares(worths.map((worth) => likelihood(best - worth)))
    return options.reduce((sum, { gives }, at) => sum + odds[at]! * gives, 0)
  }
  const usual = given(0, 0)
  let squares = 0
  for (const at of options.keys())
    for (const errors of [-ERRORS, ERRORS]) squares += (given(at, errors) - usual) ** 2
  return squares / (2 * ERRORS ** 2)
}
