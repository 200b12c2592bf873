import type { Campaign, Cards, RecordedCause, Contender, Faction } from '@nobunaga/engine'
import type { Move, Result, Seat } from '@nobunaga/engine'
import type { Contrast, Doubt, Findings, JudgedMove, Measured, Outlook } from '../judge/findings.ts'

/** The findings for the position after `n` moves, as they are stored. */
export interface JudgedStep extends Findings {
  readonly n: number
  readonly version: number
}

/** The outlook after `n` moves, and after any cards that move `n` turned up. */
export interface GraphPoint extends Measured {
  readonly n: number
  readonly exact: boolean
}

export interface Alternative extends JudgedMove {
  readonly played: boolean
  /** Its outlook less the graph's at that position. */
  readonly effect: Outlook
}

/** A move that had alternatives. Moves count from 1, so it was chosen at position `move - 1`. */
export interface Choice extends Doubt {
  readonly move: number
  readonly seat: Seat
  readonly played: Move
  readonly cause: RecordedCause | null
  readonly exact: boolean
  /** Every legal move, best first. */
  readonly alternatives: readonly Alternative[]
  /** The mover's chance with the best move, less that with the one played. The doubt is about this. */
  readonly loss: number
  readonly mark: 'mistake' | 'blunder' | null
  /** It came before a fork, so it is nobody's, and has no mark. */
  readonly inherited: boolean
  /** One for each seat whose chance it changed by 5 points or more, and so for every mark. */
  readonly swings: readonly ChoiceSwing[]
}

/** A score that the other attack would have changed, against the attack on it that came later. */
export interface ScoreReason {
  /** `denies`: `who` would not have scored it, and did. `scores`: they would have, and did not. */
  readonly type: 'denies' | 'scores'
  readonly who: Contender
  readonly faction: Faction
  readonly value: 'first' | 'second'
  readonly points: number
}

/** What the other move would certainly have done, set against what happened in the game. */
export type Reason =
  | ScoreReason
  /** It would have passed the leader card to `to`. The move played passed it to `insteadOf`. */
  | { readonly type: 'passes-lead'; readonly to: Seat; readonly insteadOf: Seat }
  /** It would have taken the market's only card of the faction, which joined the plan. */
  | { readonly type: 'keeps-from-plan'; readonly faction: Faction }

interface Change extends Doubt {
  /** The move that was played, or that turned up the cards. From 1. */
  readonly move: number
  readonly campaign: Campaign
  readonly before: Outlook
  readonly after: Outlook
  /** Whose chance the sentence, and the doubt, is about. */
  readonly subject: Seat
  /** Both `before` and `after` are exact. */
  readonly exact: boolean
}

export interface ChoiceSwing extends Change, Contrast {
  readonly type: 'choice'
  readonly seat: Seat
  readonly played: Move
  readonly cause: RecordedCause | null
  /** Those that explain the subject's change, the weightiest first. There may be none. */
  readonly reasons: readonly Reason[]
}

export interface CardsSwing extends Change {
  readonly type: 'cards'
  readonly round: number
  readonly market: Cards
  /** The card of that market that joined the plan, or `null` if the record ends before. */
  readonly planned: Faction | null
}

export type Swing = ChoiceSwing | CardsSwing

export interface Defeat {
  readonly seat: Seat
  /** The largest loss in the player's split: the cards, or a seat's choices. `null` if none is. */
  readonly blame: 'cards' | Seat | null
  /** The largest fall of that part, or `null` if none stands out. Of one's own, a marked one. */
  readonly swing: Swing | null
  /** That fall left the chance under 5% for good. */
  readonly decisive: boolean
  /** The highest that the chance came afterwards, if it rose by 10 points or more. */
  readonly rebound: { readonly n: number; readonly chance: number } | null
  /** From the position after this many moves, the chance stayed under 5%. */
  readonly hopelessFrom: number
  /** The top general, where that option gave the game a winner. Else Nobunaga. */
  readonly beatenBy: Contender
  /** Points behind `beatenBy`. 0 is a tie with Nobunaga. */
  readonly behind: number
}

/** Luck or choice: `start + cards + own + orders + sum(others) + noise = end`. */
export interface Split {
  readonly seat: Seat
  /** The chance after the deal, or in a fork after the inherited moves. */
  readonly start: number
  readonly end: number
  readonly cards: number
  readonly own: number
  /** What the player's orders or stand-in played. */
  readonly orders: number
  /** By seat. The player's own entry is 0. */
  readonly others: readonly number[]
  /** Choices' effects of less than a point each. Nobody's doing. */
  readonly noise: number
}

export interface Review {
  /** How many positions have been judged, of the `total` at which a move was made. */
  readonly judged: number
  readonly total: number
  readonly complete: boolean
  /** How many moves a fork took over from another game. Nothing is blamed on them. */
  readonly inherited: number
  /** `null` for an unfinished game. */
  readonly result: Result | null
  /** The positions judged so far, in order, and the end of the game. */
  readonly graph: readonly GraphPoint[]
  readonly choices: readonly Choice[]
  /** The three largest swings so far, in the order of the game. A one-sided game has fewer. */
  readonly turningPoints: readonly Swing[]
  /** One for each loser. Empty until the review of a finished game is complete. */
  readonly defeats: readonly Defeat[]
  /** One for each seat. Empty until the review of a finished game is complete. */
  readonly splits: readonly Split[]
}
