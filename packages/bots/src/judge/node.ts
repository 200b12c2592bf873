import { members } from '../compact/pile.ts'
import { legal } from '../compact/play.ts'
import type { State } from '../compact/state.ts'
import type { Instinct } from '../search/instinct.ts'
import { APPEAL_SCALE } from '../search/weights.ts'
import { likelihood, shares, TOLERANCE } from './likelihood.ts'

const EXPLORATION = 1.3
/** Below this many visits, instinct knows a position better than its node does. */
const TRUSTED_VISITS = 16

/** About the standard error between two moves of a node, in those of one chance with its visits. */
const SPREAD = 1.6
/** A player's margin varies even where the result is certain, as much as a chance this near to it. */
const NEAREST = 0.08

/** With so many visits, half of a choice is still a guess. */
const HALF_KNOWN = 30

/** A position of a stretch. One without moves is an end, at which cards are turned up. */
export class Node {
  readonly turn: number
  readonly moves: readonly number[]
  /** By the place of the move, as `tries` is. */
  readonly next: (Node | undefined)[]
  readonly tries: number[]
  visits = 0
  /** What it is worth to each seat. */
  readonly worth: number[]
  /** How likely each move is, where that has been measured. */
  measured: readonly number[] | undefined
  private readonly priors: readonly number[]
  private searched: readonly number[] | undefined

  constructor(
    readonly id: number,
    state: State,
    instinct: Instinct,
  ) {
    this.turn = state.turn
    this.moves = state.drawn > 0 ? [] : members(legal(state))
    this.next = this.moves.map(() => undefined)
    this.tries = this.moves.map(() => 0)
    this.worth = Array<number>(state.players).fill(0)
    const appeals = this.moves.map((move) => instinct.appeal(move))
    const most = Math.max(...appeals)
    this.priors = shares(appeals.map((appeal) => 1 / (1 + (most - appeal) / APPEAL_SCALE)))
  }

  /** The place of the move that the search should try next. */
  promising(): number {
    const { tries, priors, turn } = this
    const usual = this.worth[turn]!
    const curiosity = EXPLORATION * Math.sqrt(this.visits + 1)
    let best = 0
    let most = -Infinity
    for (let at = 0; at < tries.length; at++) {
      const found = tries[at]! * (this.next[at]?.worth[turn] ?? 0)
      const promise = (found + usual + curiosity * priors[at]!) / (tries[at]! + 1)
      if (promise <= most) continue
      most = promise
      best = at
    }
    return best
  }

  /** Counts a try, and takes its worth afresh from the next positions, which other ways reach too. */
  tried(place: number): void {
    const { tries, worth } = this
    tries[place]!++
    this.visits++
    this.searched = undefined
    let total = 0
    worth.fill(0)
    for (let at = 0; at < tries.length; at++) {
      const weight = tries[at]! * tries[at]!
      if (weight === 0) continue
      total += weight
      const found = this.next[at]!.worth
      for (let seat = 0; seat < worth.length; seat++) worth[seat]! += weight * found[seat]!
    }
    for (let seat = 0; seat < worth.length; seat++) worth[seat]! /= total
  }

  /** The place of a move that a good player might make, for a `draw` from 0 up to 1. */
  likely(draw: number): number {
    const odds = this.odds()
    let at = 0
    for (let rest = draw - odds[0]!; rest >= 0 && at + 1 < odds.length; rest -= odds[at]!) at++
    return at
  }

  likeliest(): number {
    const odds = this.odds()
    return odds.indexOf(Math.max(...odds))
  }

  /** How far the choice here is a guess, from 0 to 1. A better move may lie where the search was not. */
  guess(): number {
    return this.moves.length > 1 ? HALF_KNOWN / (HALF_KNOWN + this.visits) : 0
  }

  /** The variance of a seat's worth that comes of the search not knowing how others will choose. */
  doubt(seat: number, reach = 1): number {
    if (this.moves.length === 0 || this.visits < TRUSTED_VISITS || reach < 0.05) return 0
    const odds = this.odds()
    const worths = this.next.map((next) => next?.worth[seat] ?? 0)
    const mean = worths.reduce((sum, worth, at) => sum + odds[at]! * worth, 0)
    const unsure = Math.min(1, this.error() / TOLERANCE)
    return odds.reduce((sum, share, at) => {
      const off = unsure * (worths[at]! - mean)
      return sum + share * (off * off + share * (this.next[at]?.doubt(seat, reach * share) ?? 0))
    }, 0)
  }

  private odds(): readonly number[] {
    return this.measured ?? (this.searched ??= shares(this.weights()))
  }

  private weights(): number[] {
    const { tries, priors, turn } = this
    if (this.visits < TRUSTED_VISITS) {
      const favourite = priors.indexOf(Math.max(...priors))
      return priors.map((_, at) => Number(at === favourite))
    }
    const best = this.next[tries.indexOf(Math.max(...tries))]!.worth[turn]!
    return this.next.map((next, at) =>
      next ? Math.sqrt(tries[at]!) * likelihood(best - next.worth[turn]!, this.error()) : 0,
    )
  }

  private error(): number {
    const chance = Math.max(NEAREST, Math.min(1 - NEAREST, this.worth[this.turn]!))
    return SPREAD * Math.sqrt((chance * (1 - chance)) / this.visits)
  }
}
