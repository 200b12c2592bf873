import type { Contender, Faction, Move, RecordedMove, Result, Seat } from '@nobunaga/engine'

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
  /** The same for each of the `chances`. */
  readonly errors: readonly number[]
}

export interface Judgement {
  /** Who is to move, or `null` at the end of the game. */
  readonly seat: Seat | null
  /** No card is left to turn up, and every line was played to its end. */
  readonly exact: boolean
  /** Best first: by `win`, then by `margin`. */
  readonly moves: readonly JudgedMove[]
}

/** The judgement of a position at which a move was made. */
export interface Findings extends Judgement {
  /** The position's own chances. Where they are absent, as in the exact part, the best move's. */
  readonly expected?: Measured
  /** One for each seat whose chance the move played changed by much. */
  readonly contrasts?: readonly Contrast[]
}

/** A score that one of two moves makes likelier than the other. */
export interface Difference {
  readonly who: Contender
  readonly faction: Faction
  readonly value: 'first' | 'second'
  readonly points: number
  /** The share of playouts in which `who` scores it, after the other move and after the one played. */
  readonly instead: number
  readonly played: number
  /**
   * What decides it: a tie that the subject wins as leader, another tie, who holds more cards, or
   * whether the faction is in the plan at all.
   */
  readonly through: 'lead' | 'tie' | 'cards' | 'plan'
  /** It is decided in the second battle, and the move was made in the first campaign. */
  readonly later?: boolean
}

/** Best play to the end of the game. */
export interface Line {
  readonly moves: readonly RecordedMove[]
  readonly result: Result
}

/** The likeliest moves until a card is turned up or the game ends, from each of two moves on. */
export interface Sequels {
  readonly instead: readonly Move[]
  readonly played: readonly Move[]
}

/** Why another move would have left the subject better off, or worse. */
export interface Contrast {
  readonly subject: Seat
  /** The best move if the subject is the mover, else one that is about as good for the mover. */
  readonly instead: Move
  /** The weightiest first. Empty if none was found. */
  readonly differences: readonly Difference[]
  /** In the exact part: the line that begins with `instead`, if the subject wins it. */
  readonly line: Line | null
  readonly sequels?: Sequels
}

/** Every seat's chance to win, and the chance that none does. Also a change in those chances. */
export interface Outlook {
  readonly chances: readonly number[]
  readonly nobunaga: number
}

/** An outlook with the standard error of each seat's chance. */
export interface Measured extends Outlook {
  readonly errors: readonly number[]
}

/** How well a change in a chance is known. */
export interface Doubt {
  /** Its standard error. */
  readonly error: number
  /** It may be off by more than 10 points, which is to be said wherever it is told. */
  readonly unsure: boolean
}
