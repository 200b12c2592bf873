import type { Move, Position, Seat } from '@nobunaga/engine'
import { members } from './compact/pile.ts'
import { engineMove, legal } from './compact/play.ts'
import { margin, winners } from './compact/result.ts'
import { State } from './compact/state.ts'
import { isSolvable, solve } from './search/exact.ts'
import { Tree } from './search/tree.ts'

/** Stored with every judgement. It grows whenever a position could be judged differently. */
export const JUDGE_VERSION = 1

export interface JudgedMove {
  readonly move: Move
  /** The mover's chance to win, from 0 to 1, before any card that the move turns up. */
  readonly win: number
  /** The mover's expected points above Nobunaga. */
  readonly margin: number
  /** Every seat's chance to win. Several can win at once, so they need not add up to 1. */
  readonly chances: readonly number[]
  /** The chance that no player wins. */
  readonly nobunaga: number
  /** The standard error of `win`. 0 where the judgement is exact. */
  readonly error: number
}

export interface Judgement {
  /** Who is to move, or `null` at the end of the game. */
  readonly seat: Seat | null
  /** No card is left to turn up, and every line was played to its end. */
  readonly exact: boolean
  /** Best first: by `win`, then by `margin`. */
  readonly moves: readonly JudgedMove[]
}

/** In the units of `Tree.spent`. */
export const JUDGE_WORK = 1_500_000
/** The share of the work that finds the best play. The rest measures it, on fresh decks. */
const SEARCH_SHARE = 0.7

export function judge(position: Position, work: number = JUDGE_WORK): Judgement {
  const seat = position.turn
  if (seat === null) return { seat, exact: true, moves: [] }
  const exact = isSolvable(position)
  const moves = exact ? solved(position) : sampled(position, work)
  return { seat, exact, moves: moves.toSorted(bestFirst) }
}

export function bestFirst(a: JudgedMove, b: JudgedMove): number {
  return b.win - a.win || b.margin - a.margin
}

function solved(position: Position): JudgedMove[] {
  const root = new State(position)
  return solve(position).map(({ move, points }) => {
    const tally = new Tally(root, move)
    tally.add(points)
    return { ...tally.judged(), error: 0 }
  })
}

/** Every move gets the same work and the same decks, so that bad ones are measured as well as good. */
function sampled(position: Position, work: number): JudgedMove[] {
  const tree = new Tree(position, work)
  const tallies = members(legal(tree.root)).map((move) => new Tally(tree.root, move))
  const budget = tallies.length > 1 ? work : work / 2
  while (tree.spent < SEARCH_SHARE * budget) {
    tree.shuffle()
    for (const { move } of tallies) tree.grow(1 << move)
  }
  do {
    tree.shuffle()
    for (const tally of tallies) {
      tree.follow(tally.move)
      tally.add(tree.state.points)
    }
  } while (tree.spent < budget)
  return tallies.map((tally) => tally.judged())
}

/** The ends that one move has led to. */
class Tally {
  private games = 0
  private margins = 0
  /** How often each set of seats won. */
  private readonly results = new Int32Array(32)

  constructor(
    private readonly root: State,
    readonly move: number,
  ) {}

  add(points: Int32Array): void {
    this.games++
    this.margins += margin(points, this.root.turn)
    this.results[winners(this.root, points)]!++
  }

  judged(): JudgedMove {
    const { root, games, results } = this
    const wins = Array.from({ length: root.players }, (_, seat) =>
      results.reduce((sum, times, seats) => sum + times * ((seats >> seat) & 1), 0),
    )
    const mean = (sum: number): number => rounded(sum / games)
    // Two wins and two losses are added, so that a sample without a single win still has an error.
    const rate = (wins[root.turn]! + 2) / (games + 4)
    return {
      move: engineMove(root, this.move),
      win: mean(wins[root.turn]!),
      margin: mean(this.margins),
      chances: wins.map(mean),
      nobunaga: mean(results[0]!),
      error: rounded(Math.sqrt((rate * (1 - rate)) / games)),
    }
  }
}

/** To four places, and never -0, which JSON would not give back. */
export function rounded(figure: number): number {
  return Math.round(figure * 10_000) / 10_000 + 0
}
