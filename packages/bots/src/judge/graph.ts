import type { Move, Position } from '@nobunaga/engine'
import { engineMove, play, turnUpMarket } from '../compact/play.ts'
import type { State } from '../compact/state.ts'
import { mix, Random } from '../random.ts'
import { pointScale } from './ending.ts'
import { Endings, type Watcher } from './endings.ts'
import { POINT_WORTH } from './likelihood.ts'
import { Node } from './node.ts'
import { Tally, type Estimate } from './tally.ts'
import { Trace } from './trace.ts'

/** Playouts that look ahead cost more. They may overrun their work so many times before they stop. */
const OVERRUN = 4
/**
 * What each guessed choice of a playout adds to a chance's variance, as a share of one game's. Near
 * the end one choice decides more. Both are set by comparing with ten times the work.
 */
const GUESS = { early: 0.002, beforeLastMarket: 0.02 }

/**
 * The positions that can come about before the next card is turned up, as far as they have been
 * searched. All moves of a stretch share it, so what one has found need not be found again.
 */
export class Graph {
  private readonly endings: Endings
  /** The position being played out. */
  private readonly state: State
  private readonly nodes = new Map<number, Node>()
  private readonly undrawn: Uint8Array
  private readonly seed: number
  private readonly point: number
  /** The sum over the choices that `follow` has made of how far each was a guess. */
  private guesses = 0

  /** Each amount of `work` has its own decks, so that a deeper look is a second opinion. */
  constructor(position: Position, work: number) {
    this.endings = new Endings(position)
    const state = (this.state = this.endings.state)
    this.undrawn = state.deck.slice()
    this.seed = mix(state.hash(), work)
    this.point = POINT_WORTH / pointScale(state)
  }

  /** The work done so far. */
  get spent(): number {
    return this.endings.spent
  }

  nodeOf(root: State): Node {
    this.state.copy(root)
    return this.present()
  }

  /** Looks for good play after a move. What other moves have found there counts towards the work. */
  search(root: State, place: number, work: number): void {
    const start = this.nodeOf(root)
    let after = this.step(start, place)
    while (after.moves.length === 1) after = this.step(after, 0)
    if (after.moves.length === 0) return
    for (const goesOn = this.budget(work); goesOn(after.visits);) {
      this.state.copy(root)
      this.visit(this.step(start, place), Infinity)
    }
  }

  /** Plays a move out on decks that the search has not seen. Every move meets the same ones. */
  measure(root: State, place: number, work: number): Estimate {
    const tally = new Tally(root.players)
    const start = this.nodeOf(root)
    let decks = 0
    this.guesses = 0
    for (const goesOn = this.budget(work); goesOn(decks); decks++)
      tally.add(this.endings.from(this.follow(root, start, place, decks).id, decks))
    const found = tally.estimate()
    const after = start.next[place]!
    const weight = this.endings.isLastMarket() ? GUESS.beforeLastMarket : GUESS.early
    const guessed = (weight * this.guesses) / decks
    const errors = found.chances.map((chance, seat) =>
      Math.sqrt(found.errors[seat]! ** 2 + after.doubt(seat) + guessed * chance * (1 - chance)),
    )
    return { ...found, errors }
  }

  /** How the attacks go in the first of those playouts. */
  trace(root: State, place: number, work: number, most: number): Trace {
    const trace = new Trace()
    const start = this.nodeOf(root)
    for (const goesOn = this.budget(work); trace.games < most && goesOn(trace.games); trace.games++)
      this.endings.show(this.follow(root, start, place, trace.games, trace.watch).id, trace.watch)
    return trace
  }

  /** A move, and the likeliest ones after it, to the end of the stretch. */
  sequel(root: State, place: number): Move[] {
    const moves: Move[] = []
    let node = this.nodeOf(root)
    while (node.moves.length > 0) {
      const at = moves.length === 0 ? place : node.likeliest()
      moves.push(engineMove(this.state, node.moves[at]!))
      node = this.step(node, at)
    }
    return moves
  }

  /** Tells whether there is work left after so many playouts. */
  private budget(work: number): (playouts: number) => boolean {
    const { endings } = this
    const limit = endings.spent + OVERRUN * work
    return (playouts) => playouts * endings.cost < work && endings.spent < limit
  }

  /** Brings `state` to the end of the stretch by good play after a move, on a numbered deck. */
  private follow(root: State, start: Node, place: number, deck: number, watch?: Watcher): Node {
    const { state } = this
    const seed = mix(this.seed, deck + 1)
    state.copy(root)
    let node = start
    for (let at = place; ; at = node.likely((mix(mix(seed, node.id), 1) >>> 12) / 2 ** 20)) {
      watch?.(state, node.moves[at]!)
      node = this.step(node, at)
      if (node.moves.length === 0) break
      this.guesses += node.guess()
    }
    this.deal(seed)
    return node
  }

  /** Gives the end of a stretch its market, and the deck its order. */
  private deal(seed: number): void {
    const { state } = this
    state.deck.set(this.undrawn)
    new Random(seed).shuffle(state.deck)
    state.market = state.drawn = 0
    turnUpMarket(state)
  }

  /** An end that other ways have tried more often than this one needs no further playout. */
  private visit(node: Node, triesHere: number): void {
    if (node.moves.length > 0) {
      const at = node.promising()
      this.visit(this.step(node, at), node.tries[at]!)
      return node.tried(at)
    }
    if (node.visits > triesHere) return
    // All ends meet the same decks, in the same order, so they are compared on equal luck.
    this.deal(mix(this.seed, -node.visits))
    const { chances, margins } = this.endings.from(node.id)
    const { worth } = node
    node.visits++
    for (let seat = 0; seat < worth.length; seat++)
      worth[seat]! += (chances[seat]! + this.point * margins[seat]! - worth[seat]!) / node.visits
  }

  private step(node: Node, place: number): Node {
    play(this.state, node.moves[place]!)
    return (node.next[place] ??= this.present())
  }

  private present(): Node {
    const { state, nodes } = this
    // An end is the same whatever cards it turns up. 52 bits keep positions from sharing a key.
    const { market, hands, plan } = state
    if (state.drawn > 0) state.market = 0
    const key = state.hash() * 2 ** 22 + (hands.reduce(mix, mix(state.market, plan)) >>> 10)
    state.market = market
    let node = nodes.get(key)
    if (!node) nodes.set(key, (node = new Node(nodes.size, state, this.endings.playout.instinct)))
    return node
  }
}
