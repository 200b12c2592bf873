import { margin, winners } from '../compact/result.ts'
import { NOBUNAGA, type State } from '../compact/state.ts'
import type { Playout } from '../search/playout.ts'

/** What one playout says of a game between players who look ahead. The lists go by seat. */
export interface Ending {
  readonly chances: readonly number[]
  readonly margins: readonly number[]
  readonly nobunaga: number
}

/** The sum of the standard table's twelve values. */
const STANDARD_TOTAL = 47
/** Such a player might end with up to so many points more or fewer than instinct does. */
const BLUR = 2
/** They find shared wins that instinct misses, so being a point behind a rival costs only this. */
const JUST_BEHIND = 0.5

/** What a point of the standard table comes to on this one. */
export function pointScale({ totalValue }: State): number {
  return (totalValue || STANDARD_TOTAL) / STANDARD_TOTAL
}

/**
 * The points that instinct gives away to Nobunaga from a fresh market on, most of them in the last
 * round. Without it the judge would be too gloomy: it would give four players 68% where they win 90%.
 */
function allowance({ players, campaign, topGeneral, totalValue }: State): number {
  const spent = campaign === 1 ? 0 : 0.4
  const points = Math.min(players - 1, 3) + (topGeneral ? 0 : 0.2) - spent
  return (points * totalValue) / STANDARD_TOTAL
}

/** Takes the allowance's whole points from Nobunaga, and returns the fraction that is left. */
export function allow(state: State): number {
  const points = allowance(state)
  state.points[NOBUNAGA]! -= Math.floor(points)
  return points - Math.floor(points)
}

/** Takes the final points as they are. */
export function plainEnding(state: State, points: Int32Array): Ending {
  const won = winners(state, points)
  const chances: number[] = []
  const margins: number[] = []
  for (let seat = 0; seat < state.players; seat++) {
    chances.push((won >> seat) & 1)
    margins.push(margin(points, seat))
  }
  return { chances, margins, nobunaga: Number(won === 0) }
}

/** Plays out a state whose market has just been turned up. A near miss counts as part of a win. */
export function instinctEnding(playout: Playout): Ending {
  const { state } = playout
  const { points, players, topGeneral } = state
  const fraction = allow(state)
  playout.finish()

  const blur = Math.round((BLUR * state.totalValue) / STANDARD_TOTAL)
  const width = 2 * blur + 1
  const his = points[NOBUNAGA]!
  const chances: number[] = []
  const margins: number[] = []
  for (let seat = 0; seat < players; seat++) {
    let wins = 0
    for (let own = Math.max(his, points[seat]! - blur); own <= points[seat]! + blur; own++) {
      const top = topGeneral
        ? JUST_BEHIND * noneAbove(state, own, blur, seat) +
          (1 - JUST_BEHIND) * noneAbove(state, own + 1, blur, seat)
        : 1
      wins += own > his ? top : fraction * top
    }
    chances.push(wins / width)
    margins.push(margin(points, seat) + fraction)
  }
  const nobunaga =
    (1 - fraction) * noneAbove(state, his, blur) + fraction * noneAbove(state, his - 1, blur)
  return { chances, margins, nobunaga }
}

/** The chance that no player, `but` aside, has more than `most` points once they are blurred. */
function noneAbove({ points, players }: State, most: number, blur: number, but = -1): number {
  let chance = 1
  for (let seat = 0; seat < players; seat++)
    if (seat !== but)
      chance *= Math.max(0, Math.min(1, (most - points[seat]! + blur + 1) / (2 * blur + 1)))
  return chance
}
