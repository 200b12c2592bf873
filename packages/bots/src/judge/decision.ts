import type { State } from '../compact/state.ts'
import { pointScale } from './ending.ts'
import type { Graph } from './graph.ts'
import { choiceVariance, likelihood, POINT_WORTH, shares, TOLERANCE } from './likelihood.ts'
import type { Node } from './node.ts'
import type { Estimate } from './tally.ts'

/** The share of a move's work that finds good play after it. The rest measures that play. */
const SEARCH_SHARE = 0.75

/** A position that came about, and what each of its moves is worth. Lists go by a move's place. */
export class Decision {
  readonly node: Node
  /** The work that each move is to have. */
  readonly work: number[]
  readonly estimates: Estimate[] = []
  /** How much less each move is worth to its player than the best. */
  shortfalls: number[] = []
  odds: number[] = []
  /** What the position is worth: its moves' estimates, each as far as it is likely. */
  expected!: Estimate
  private readonly done: number[] = []

  /** `next` is the position to which the move played led, unless that turned up cards. */
  constructor(
    private readonly graph: Graph,
    readonly root: State,
    work: number,
    readonly played?: number,
    readonly next?: Decision,
  ) {
    this.node = graph.nodeOf(root)
    this.work = this.node.moves.map(() => work)
  }

  /** The move played is not judged again: it is worth what the next position is. */
  assess(): void {
    const { graph, root, node, estimates, next } = this
    for (const [place, work] of this.work.entries()) {
      if (next && place === this.played) estimates[place] = next.expected
      else if (this.done[place] !== work) {
        graph.search(root, place, SEARCH_SHARE * work)
        estimates[place] = graph.measure(root, place, (1 - SEARCH_SHARE) * work)
        this.done[place] = work
      }
    }
    const point = POINT_WORTH / pointScale(root)
    const worths = estimates.map((one) => one.chances[root.turn]! + point * one.margins[root.turn]!)
    this.shortfalls = worths.map((worth) => Math.max(...worths) - worth)
    node.measured = this.odds = shares(this.shortfalls.map((shortfall) => likelihood(shortfall)))
    this.expected = this.blend()
  }

  /** Gives a move at least this much work, wherever its estimate comes from. */
  deepen(place: number, work: number): void {
    if (this.next && place === this.played) this.next.deepenContenders(work)
    else this.work[place] = Math.max(this.work[place]!, work)
  }

  /** The same for every move that may yet prove likely. */
  deepenContenders(work: number): void {
    for (const [place, shortfall] of this.shortfalls.entries())
      if (shortfall < TOLERANCE / 2 + 2 * this.estimates[place]!.errors[this.root.turn]!)
        this.deepen(place, work)
  }

  private blend(): Estimate {
    const mean = (of: (estimate: Estimate) => number): number =>
      this.estimates.reduce((sum, estimate, place) => sum + this.odds[place]! * of(estimate), 0)
    const bySeat = (of: (estimate: Estimate, seat: number) => number): number[] =>
      this.node.worth.map((_, seat) => mean((estimate) => of(estimate, seat)))
    const chances = bySeat((one, seat) => one.chances[seat]!)
    const errors = bySeat((one, seat) => one.errors[seat]!)
    // Moves that are alike to their player may be far apart for others, and their odds are in doubt.
    const spreads = chances.map((_, seat) =>
      choiceVariance(
        this.estimates.map((one, place) => ({
          worth: -this.shortfalls[place]!,
          error: one.errors[this.root.turn]!,
          gives: one.chances[seat]!,
        })),
      ),
    )
    return {
      chances,
      errors: errors.map((error, seat) => Math.sqrt(error * error + spreads[seat]!)),
      margins: bySeat((one, seat) => one.margins[seat]!),
      nobunaga: mean((one) => one.nobunaga),
    }
  }
}
