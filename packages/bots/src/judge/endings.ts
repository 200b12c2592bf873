import type { Position } from '@nobunaga/engine'
import { movesLeft, play } from '../compact/play.ts'
import { PREPARATION, State } from '../compact/state.ts'
import { beforeSecondBattle, Playout } from '../search/playout.ts'
import { allow, instinctEnding, plainEnding, type Ending } from './ending.ts'
import { LastRound } from './last-round.ts'

/** Is shown each move before it is made. */
export type Watcher = (state: State, move: number) => void

/** More than there are decks that a move is measured on, or markets. */
const KEYS = 2 ** 30

/**
 * Plays out `state` from the end of a stretch, where a market has just been turned up. Many ways
 * lead to one end, so what came of it is kept.
 */
export class Endings {
  readonly state: State
  readonly playout: Playout
  /** The work of a playout by instinct, and the work done so far, in the units of `Tree.spent`. */
  readonly cost: number
  spent = 0
  private readonly battleCost: number
  private readonly lastRound: LastRound
  private readonly byDeck = new Map<number, Ending>()
  private readonly byMarket = new Map<number, Ending & { picks: number }>()

  constructor(position: Position) {
    const state = (this.state = new State(position))
    this.playout = new Playout(state)
    this.lastRound = new LastRound(this.playout, position)
    this.cost = ((movesLeft(state) + 2) * (state.players + 1)) / 3 + 6 * state.players
    // The battles of one last round share most of their payoffs.
    this.battleCost = 3 * state.players
  }

  /** `end` numbers the position, and `deck` the order of the cards, if that may come again. */
  from(end: number, deck?: number): Ending {
    if (this.isLastMarket()) return this.afterLastMarket(end)
    const key = deck === undefined ? -1 : end * KEYS + deck
    let ending = this.byDeck.get(key)
    if (ending) return ending
    this.spent += this.cost
    ending = instinctEnding(this.playout)
    if (key >= 0) this.byDeck.set(key, ending)
    return ending
  }

  /** Plays the same moves again, for a watcher. */
  show(end: number, watch: Watcher): void {
    const { state, playout } = this
    const make = (move: number): void => {
      watch(state, move)
      play(state, move)
    }
    if (this.isLastMarket()) {
      let { picks } = this.afterLastMarket(end)
      for (; state.phase === PREPARATION; picks >>= 3) make(picks & 7)
    } else {
      allow(state)
      while (beforeSecondBattle(state)) make(playout.favourite())
    }
    playout.battle.line().forEach(make)
  }

  /** Whether `state` has turned up the game's last cards. */
  isLastMarket(): boolean {
    return this.state.campaign === 2 && this.state.roundsLeft === 0
  }

  /** Here instinct would miss the chance by some 15 points, and the rest of the deck is no matter. */
  private afterLastMarket(end: number): Ending & { picks: number } {
    const { lastRound, state } = this
    const key = end * KEYS + state.market
    let ending = this.byMarket.get(key)
    if (ending) return ending
    const { battles } = lastRound
    const picks = lastRound.finish()
    this.byMarket.set(key, (ending = { ...plainEnding(state, state.points), picks }))
    this.spent += this.battleCost * (lastRound.battles - battles)
    lastRound.rewind()
    return ending
  }
}
