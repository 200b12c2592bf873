import { bareMove, replay, sameMove, withWholeDeck } from '@nobunaga/engine'
import type { Game, GameRecord, Move, Transition } from '@nobunaga/engine'
import { computed, ref, shallowRef } from 'vue'
import { stepsOf, type Step } from '../../../board/steps.ts'
import { goesOn, makeLine, parseLine, withLine, type Variation } from './line.ts'

/** How many of the lines that were tried stay in the list of moves. */
const KEPT_LINES = 20

export interface StudyQuery {
  readonly move?: string
  /** In place of `move`: the position before this move, as the choice that it was. */
  readonly before?: string
  /** With `before`, `1` has that move played out beside the other. */
  readonly both?: string
  readonly line?: string
}

/** Where one is in a game, or in a line that leaves it. Move N is the position after N moves. */
export class Study {
  /** The game as it was played. */
  readonly played: readonly Step[]

  private readonly record: GameRecord
  private readonly number = ref(0)
  private readonly facing = ref(false)
  private readonly compared = ref(false)
  private readonly branch = shallowRef<Variation | null>(null)
  private readonly kept = shallowRef<readonly Variation[]>([])
  private readonly followed = computed(() =>
    this.line ? stepsOf(withLine(this.record, this.line)) : this.played,
  )

  constructor(record: GameRecord) {
    this.record = withWholeDeck(record)
    this.played = stepsOf(this.record)
  }

  /** The line that stepping follows, also from before its start. */
  get line(): Variation | null {
    return this.branch.value
  }

  /** The lines that were opened, oldest first. */
  get tried(): readonly Variation[] {
    return this.kept.value
  }

  get steps(): readonly Step[] {
    return this.followed.value
  }

  get step(): Step {
    return this.steps[this.at] as Step
  }

  get at(): number {
    return this.number.value
  }

  set at(n: number) {
    this.facing.value = false
    this.compared.value = false
    this.number.value = Math.max(0, Math.min(n, this.steps.length - 1))
  }

  /** Whether the position is looked at for the game's next move, and not for the one just made. */
  get before(): boolean {
    return this.facing.value
  }

  /** Whether the next move is being played out beside the one that the judge sets against it. */
  get comparing(): boolean {
    return this.compared.value
  }

  set comparing(on: boolean) {
    this.compared.value = on && this.before
  }

  /** The number of the move that is looked at. */
  get move(): number {
    return this.before ? this.at + 1 : this.at
  }

  /** The last position of the real game on the way to this one. */
  get anchor(): number {
    return Math.min(this.at, this.line?.from ?? this.at)
  }

  /** The moves that lead from the anchor to this position. */
  get detour(): Variation['moves'] {
    return this.line?.moves.slice(0, this.at - this.anchor) ?? []
  }

  get place(): StudyQuery {
    const line = this.line ? makeLine(this.line) : undefined
    if (!this.before) return { move: String(this.at), line }
    return { before: String(this.move), both: this.comparing ? '1' : undefined, line }
  }

  set place({ move, before, both, line = '' }: StudyQuery) {
    this.follow(parseLine(this.record, line))
    const faced = Math.trunc(Number(before))
    if (faced > 0) this.face(faced)
    else this.at = Math.trunc(Number(move)) || 0
    this.comparing = both === '1'
  }

  /** Whether position `n` of the line that is followed came about in the game. */
  isReal(n: number): boolean {
    return n <= (this.line?.from ?? n)
  }

  /** Goes to a position of the real game. */
  visit(n: number): void {
    this.follow(null)
    this.at = n
  }

  /** Goes to the position before move `n` of the real game. */
  face(n: number): void {
    if (!this.isReal(n)) this.follow(null)
    this.at = n - 1
    this.facing.value = this.at + 1 < this.played.length
  }

  /** One step on or back. A move that `isTold` takes two: before it, and after it. */
  stepBy(way: number, isTold: (n: number) => boolean): void {
    const { at, before } = this
    const passed = way > 0 ? at + 1 : at
    if (before) this.at = passed
    else if (this.isReal(passed) && isTold(passed)) this.face(passed)
    else this.at = at + way
  }

  /** A position of the real game, with the cards that its deck still held. */
  gameAt(n: number): Game {
    return (replay(this.record).steps[n] as Transition).game
  }

  /** Opens as much of `moves` as is legal after `from` moves of the game, at the first of them. */
  open(from: number, moves: readonly Move[]): void {
    this.place = { move: String(from + 1), line: makeLine({ from, moves }) }
  }

  /** Makes a move for whoever is to move. Any but the next one of the game begins or alters a line. */
  play(move: Move): void {
    const { at, anchor: from, detour, step } = this
    const follows = (steps: readonly Step[]): boolean => {
      const next = steps[at + 1]?.move
      return !!next && sameMove(next, move)
    }
    const seat = step.position.turn
    if (seat === null) return
    if (!follows(this.steps)) {
      const line = { from, moves: [...detour, { seat, ...bareMove(move) }] }
      this.follow(detour.length === 0 && follows(this.played) ? null : line)
    }
    this.at = at + 1
  }

  private follow(line: Variation | null): void {
    // The board watches each change, so the position must exist in the new line too.
    const last = line ? line.from + line.moves.length : this.played.length - 1
    this.number.value = Math.min(this.at, last)
    this.branch.value = line
    if (!line || this.tried.some((known) => goesOn(known, line))) return
    const others = this.tried.filter((known) => !goesOn(line, known))
    this.kept.value = [...others, line].slice(-KEPT_LINES)
  }
}
