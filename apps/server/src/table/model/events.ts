import { resolveRules, RULES_VERSION, type SealedMove } from '@nobunaga/engine'
import type { Cards, Move, RecordedMove, Result, Rules, Seat } from '@nobunaga/engine'
import type { Away, BotLevel, KeyEnd, Signal, Source, Pace, StandInUntil } from '@nobunaga/protocol'
import type { Leave, Nights } from './availability.ts'

/** An account, a guest at an account's device, a name in an imported record, or a bot. */
export interface Sitter {
  readonly user?: string
  /** An index into the names that are stored beside the stream. */
  readonly guest?: number
  readonly bot?: BotLevel
}

/** Where a forked game goes on from. Its undrawn cards are in their new order already. */
export interface Fork {
  readonly source: Source
  /** The seat of whoever made the fork. */
  readonly seat: Seat
  /** Where it is settled beforehand: each seat's place in the order of arrival. */
  readonly draw?: readonly number[]
  readonly firstLeader: Seat
  readonly deck: Cards
  readonly moves: readonly RecordedMove[]
}

/** The cards that several play apart: a day's, or those of a seat in a finished `game`. */
export interface DealName {
  readonly id: string
  readonly day?: string
  readonly game?: string
  readonly seat: Seat
}

export interface Opened {
  readonly type: 'opened'
  readonly by: string
  readonly seats: number
  readonly rules: Rules
  readonly invite: string
  readonly pace?: Pace
  readonly moveSeconds?: number
  readonly listed?: boolean
  readonly imported?: boolean
  readonly fork?: Fork
  readonly title?: string
  /** The accounts that are asked to the table as it opens. */
  readonly invited?: readonly string[]
  /** The game of which this is the rematch. */
  readonly follows?: string
  readonly group?: string
  readonly season?: string
  /** Of the ladder, from 1. */
  readonly rung?: number
  /** A program's game for the table of programs. */
  readonly trial?: true
  /** Of which this game is an attempt. */
  readonly deal?: DealName
  /** The day's deal whose cards a fork has, and whose secret it keeps. */
  readonly cardsOf?: DealName
  /** The first of these who is seated has the first lead. Else it is drawn. See `leadKeys`. */
  readonly leads?: readonly string[]
}

export interface Started {
  readonly type: 'started'
  /** For each seat, its sitter's place in the order of arrival. */
  readonly draw: readonly number[]
  /** Everyone keeps the name that they waited under. Without it, names are given out by seat. */
  readonly keepsNames?: true
  readonly firstLeader: Seat
  readonly deck: Cards
  readonly rules: Rules
  readonly rulesVersion: number
  /** The moves that a fork or an import brings along. */
  readonly moves?: readonly RecordedMove[]
}

export type Moved = Move & Omit<RecordedMove, 'type' | 'at'>

/** Private to its seat's player. Others see only that it is there. */
export interface Sealed {
  readonly type: 'sealed'
  readonly seat: Seat
  readonly moves: readonly SealedMove[]
  readonly standIn?: StandInUntil
}

/** A player's settings, copied into each of their running games so that a move need not look. */
export type AvailabilityEvent = { readonly user: string } & (
  | { readonly type: 'quiet-hours-set'; readonly nights: readonly Nights[] }
  | ({ readonly type: 'holiday-set' } & Leave)
  | { readonly type: 'holiday-ended' }
)

/** A player has no more say at this table. With `invite`, their link and their title go too. */
export interface Dismissed {
  readonly type: 'dismissed'
  readonly user: string
  readonly invite?: string
}

/** A second key is given by its approvals, and is turned once it need wait no longer. */
export type KeyEvent = { readonly claim: string } & (
  | {
      readonly type: 'claim-approved'
      readonly user: string
      readonly seat: Seat
      readonly by: string
    }
  | { readonly type: 'key-given' }
  | { readonly type: 'key-turned' }
  | { readonly type: 'key-ended'; readonly why: KeyEnd }
)

export type TableEvent =
  | Opened
  // `key` tells a request that is sent again from a new one. A `matched` player asked for any table.
  | ({ readonly type: 'seated'; readonly key?: string; readonly matched?: true } & Sitter)
  | { readonly type: 'code-used'; readonly user: string }
  | { readonly type: 'unseated'; readonly seat: Seat; readonly removed?: true }
  | { readonly type: 'invited'; readonly user: string; readonly by: string }
  | { readonly type: 'uninvited'; readonly user: string; readonly declined?: true }
  | { readonly type: 'listing-changed'; readonly listed: boolean }
  | Started
  // The accounts at a group's table that were not in the group at its start. Without it, all were.
  | { readonly type: 'outsiders-noted'; readonly users: readonly string[] }
  | Moved
  | Sealed
  | { readonly type: 'unsealed'; readonly seat: Seat }
  | { readonly type: 'list-shown' | 'list-hidden'; readonly seat: Seat }
  | { readonly type: 'signalled'; readonly seat: Seat; readonly signals: readonly Signal[] }
  | { readonly type: 'finished'; readonly result: Result }
  | { readonly type: 'cancel-voted'; readonly user: string; readonly agrees: boolean }
  | { readonly type: 'cancel-declined'; readonly user: string }
  // `by` is the account that closed a table before its start.
  | { readonly type: 'cancelled'; readonly replacedBy?: string; readonly by?: string }
  | { readonly type: 'clock-restarted' }
  | { readonly type: 'handed-over'; readonly seat: Seat; readonly why: Away }
  | { readonly type: 'returned'; readonly user: string }
  | { readonly type: 'ungrouped' }
  | { readonly type: 'title-deleted' }
  | Dismissed
  | { readonly type: 'readmitted'; readonly user: string }
  | AvailabilityEvent
  | KeyEvent
  // Only in streams from before 0.3.0, when a claim moved a seat to another account.
  | { readonly type: 'seat-passed'; readonly from: string; readonly to: string }
  | { readonly type: 'seat-taken'; readonly user: string; readonly seat: Seat }
  | { readonly type: 'seat-chosen'; readonly arrival: number; readonly seat: Seat }
  | { readonly type: 'seat-given-back'; readonly user: string }
  | { readonly type: 'hinted' }
  | { readonly type: 'rematch-opened'; readonly game: string }

/** An event with its instant, in milliseconds. */
export interface Entry {
  readonly event: TableEvent
  readonly at: number
}

/** The version of each event's shape. A change raises it, and upcasts old rows in `readEvent`. */
export const EVENT_SCHEMAS: Readonly<Record<TableEvent['type'], number>> = {
  opened: 3,
  seated: 1,
  'code-used': 1,
  unseated: 1,
  invited: 1,
  uninvited: 1,
  'listing-changed': 1,
  started: 2,
  'outsiders-noted': 1,
  'take-pair': 1,
  'take-card': 1,
  'take-leader': 1,
  attack: 1,
  sealed: 1,
  unsealed: 1,
  'list-shown': 1,
  'list-hidden': 1,
  signalled: 1,
  finished: 1,
  'cancel-voted': 1,
  'cancel-declined': 1,
  cancelled: 1,
  'clock-restarted': 1,
  'handed-over': 1,
  returned: 1,
  ungrouped: 1,
  'title-deleted': 1,
  dismissed: 1,
  readmitted: 1,
  'quiet-hours-set': 1,
  'holiday-set': 1,
  'holiday-ended': 1,
  'claim-approved': 1,
  'key-given': 1,
  'key-turned': 1,
  'key-ended': 1,
  'seat-passed': 1,
  'seat-taken': 1,
  'seat-chosen': 1,
  'seat-given-back': 1,
  hinted: 1,
  'rematch-opened': 1,
}

/** A stored event in today's shape, or `null` for one that only a later release knows. */
export function readEvent(type: string, schema: number, data: object): TableEvent | null {
  const latest = (EVENT_SCHEMAS as Partial<Record<string, number>>)[type]
  if (latest === undefined || schema > latest) return null
  const event = { type, ...data } as TableEvent
  if (event.type === 'started' && event.rulesVersion > RULES_VERSION) return null
  // An option that is newer than the game has its default.
  return 'rules' in event ? { ...event, rules: resolveRules(event.rules) } : event
}

const MOVE_TYPES: Readonly<Record<Move['type'], true>> = {
  'take-pair': true,
  'take-card': true,
  'take-leader': true,
  attack: true,
}

export function isMove(event: TableEvent): event is Moved {
  return event.type in MOVE_TYPES
}
