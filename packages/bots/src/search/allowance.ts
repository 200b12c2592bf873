import { PREPARATION, type State } from '../compact/state.ts'
import { beforeSecondBattle } from './playout.ts'

/** The sum of the standard table's twelve values. */
const STANDARD_TOTAL = 47

/**
 * The points that instinct gives away to Nobunaga from here on, beside players who look ahead.
 * Nearly all go in the last round, which those solve. Without it the judge would be too gloomy:
 * it would give four players 68% where they win 90%. Measured on games of `normal` bots.
 */
export function allowance(state: State): number {
  if (!beforeSecondBattle(state)) return 0
  const { players, totalValue } = state
  const lastRound = state.campaign === 2 && state.phase === PREPARATION && state.roundsLeft === 0
  const share = lastRound ? 1 - state.turnsTaken / players : 1
  return Math.round((Math.min(players - 1, 3) * share * totalValue) / STANDARD_TOTAL)
}
