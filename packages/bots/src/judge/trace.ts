import { scorers } from '../compact/attack.ts'
import { held } from '../compact/pile.ts'
import { BATTLE, NOBUNAGA, type State } from '../compact/state.ts'

/** What can become of a contender when a faction is attacked. The last is a kind of `WON_TIE`. */
export const FATES = ['clear', 'won-tie', 'lost-tie', 'short', 'led-tie'] as const
export type Fate = (typeof FATES)[number]
const CLEAR = 0
const WON_TIE = 1
const LOST_TIE = 2
const SHORT = 3
const LED_TIE = 4

/** How the attacks went in the playouts of one move. */
export class Trace {
  games = 0
  private readonly scores = new Int32Array(6 * 6 * 2)
  private readonly fates = new Int32Array(2 * 6 * 6 * FATES.length)

  /** Is shown each move before it is made. */
  readonly watch = (state: State, faction: number): void => {
    if (state.phase !== BATTLE) return
    const scoring = scorers(state, faction, state.leader)
    const strength = (who: number): number =>
      held(who === NOBUNAGA ? state.plan : state.hands[who]!, faction)
    let weakestIn = Infinity
    let strongestOut = 0
    for (let who = 0; who <= NOBUNAGA; who++)
      if ((scoring >> who) & 1) weakestIn = Math.min(weakestIn, strength(who))
      else strongestOut = Math.max(strongestOut, strength(who))

    for (let who = 0; who <= NOBUNAGA; who++) {
      const row = rowOf(state.campaign, who, faction)
      const tied = strength(who) === weakestIn && weakestIn === strongestOut
      if ((scoring >> who) & 1) {
        this.scores[12 * who + 2 * faction + ((state.scored[who]! >> faction) & 1)]!++
        this.fates[row + (tied ? WON_TIE : CLEAR)]!++
        if (tied && who === state.leader) this.fates[row + LED_TIE]!++
      } else this.fates[row + (tied ? LOST_TIE : SHORT)]!++
    }
  }

  /** The share of games in which a contender scored a faction's first value (0), or its second (1). */
  scored(who: number, faction: number, value: number): number {
    return this.scores[12 * who + 2 * faction + value]! / this.games
  }

  /** The share of games in which a battle's attack on the faction brought one of these fates. */
  met(campaign: number, who: number, faction: number, fates: readonly Fate[]): number {
    const row = rowOf(campaign, who, faction)
    return fates.reduce((sum, fate) => sum + this.fates[row + FATES.indexOf(fate)]!, 0) / this.games
  }
}

function rowOf(campaign: number, who: number, faction: number): number {
  return FATES.length * (36 * (campaign - 1) + 6 * who + faction)
}
