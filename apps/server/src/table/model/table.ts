import type { Game, RecordedMove, Result, Seat, Setup } from '@nobunaga/engine'
import {
  MISSES_UNTIL_AWAY,
  Refusal,
  type Away,
  type KeyEnd,
  type Status,
  type Told,
} from '@nobunaga/protocol'
import type { Opened, Sitter, TableEvent } from './events.ts'
import type { Availability } from './availability.ts'
import type { Round, Seal } from './round.ts'

export interface Chair extends Sitter {
  /** The seat that its player has chosen, in a fork that has not started. */
  readonly chosen?: Seat
  readonly away?: Away
  /** Its player has gone, and cannot take it back from the stand-in. */
  readonly dismissed?: true
  readonly misses?: number
  /** When the first of the turns that this player has missed began. */
  readonly silentSince?: number
}

/** Without `ended`, it holds a seat. */
export interface Invitation {
  readonly user: string
  readonly by: string
  readonly at: number
  readonly ended?: 'accepted' | 'declined' | 'withdrawn'
}

/** A second key to one seat, from its claim's first approval on. The seat stays its holder's. */
export interface SecondKey {
  readonly claim: string
  readonly user: string
  readonly seat: Seat
  readonly approvers: readonly string[]
  readonly givenAt?: number
  readonly turnedAt?: number
  /** The numbers of the moves that it chose, from 1. */
  readonly moves?: readonly number[]
  readonly ended?: KeyEnd
}

export interface Played {
  readonly move: RecordedMove
  /** The version that the move made. Inherited moves have that of the start. */
  readonly version: number
  /** How many cards had been turned up after it. */
  readonly turned: number
  /** The list that it was played from. */
  readonly seal?: Seal
  /** What the seats had told the table when it was made. */
  readonly told?: readonly (Told & { readonly seat: Seat })[]
}

export interface Play {
  readonly setup: Setup
  readonly game: Game
  readonly moves: readonly Played[]
  readonly startVersion: number
  /** When the turn came to the player to move, and when their clock began. */
  readonly turnSince: number
  readonly clockSince: number
  readonly round: Round
}

/** What a game's stream folds to. Instants are in milliseconds. */
export interface Table {
  readonly id: string
  readonly version: number
  readonly status: Status
  readonly opened: Opened
  readonly openedAt: number
  /** In order of arrival while the table is open, then by seat. */
  readonly chairs: readonly Chair[]
  /** Each seat's place in the order of arrival, where names go by that and not by seat. */
  readonly arrivals?: readonly number[]
  /** Every account that sat down before the start, in the order in which they first did. */
  readonly sitters: readonly string[]
  /** By account: when it last sat down, and whether it had asked for a match. */
  readonly seatings: Readonly<Partial<Record<string, { at: number; matched?: true }>>>
  /** Accounts that held a seat and no longer do. */
  readonly former: readonly string[]
  /** Those of them that the host removed. */
  readonly removed: readonly string[]
  /** Accounts that owe their seat to a table code, and are never told the invite. */
  readonly withoutInvite: readonly string[]
  /** The account of each dismissal, whether or not it still holds. */
  readonly dismissals: readonly string[]
  /** The latest of each account that was ever asked. */
  readonly invitations: readonly Invitation[]
  /** For each account that passed its seats on, the one that has them now. */
  readonly heirs: Readonly<Record<string, string>>
  /** Every claim that someone has approved, the ended too. */
  readonly keys: readonly SecondKey[]
  /** The version at which the seats last changed. */
  readonly seatsVersion: number
  /** Of the requests that have seated a bot or a guest. */
  readonly seatingKeys: readonly string[]
  readonly listed: boolean
  /** Someone sat down while it was listed, so its players may be strangers. */
  readonly fromLobby: boolean
  /** By account. */
  readonly availability: ReadonlyMap<string, Availability>
  /** No clock runs out before this, as quiet hours were changed just before. */
  readonly notBefore: number
  /** It may have lapsed since the last event. */
  readonly cancelRequest: { readonly version: number; readonly until: number } | null
  readonly cancelVotes: readonly string[]
  /** Kept until the player who asked has had the chance to see it. */
  readonly cancelDeclined: { readonly by: string; readonly asker: string | undefined } | null
  readonly play: Play | null
  readonly result: Result | null
  readonly endedAt: number | null
  readonly hinted: boolean
  /** The accounts that were not in the table's group at the start. */
  readonly outsiders: readonly string[]
  readonly rematch: string | null
  /** The fork in which a move was taken back. */
  readonly replacedBy?: string
  /** Who closed it before its start. */
  readonly cancelledBy?: string
}

export function seatsOf(table: Table, user: string | null): Seat[] {
  return table.chairs.map((_, seat) => seat).filter((seat) => table.chairs[seat]?.user === user)
}

/** Of several seats, the one to move, else the first. */
export function seatOf(table: Table, user: string | null): Seat | null {
  const turn = turnOf(table)
  if (turn !== null && table.chairs[turn]?.user === user) return turn
  const first = table.chairs.findIndex((chair) => chair.user === user)
  return first < 0 ? null : first
}

/** Of several seats on one device, the account's own. */
export function ownSeat(table: Table, user: string): Seat | null {
  const seats = seatsOf(table, user)
  return seats.find((seat) => table.chairs[seat]?.guest === undefined) ?? seats[0] ?? null
}

/** Every account at the table, once. */
export function usersAt(table: Table): string[] {
  const users = table.chairs.map((chair) => chair.user)
  return users.filter((user, n): user is string => user !== undefined && users.indexOf(user) === n)
}

/** An account, and those from which its seats have passed to it. */
export function accountsOf({ heirs }: Table, user: string): string[] {
  return [user, ...Object.keys(heirs).filter((former) => heirs[former] === user)]
}

export function hostOf(table: Table): string | undefined {
  return table.status === 'open' ? usersAt(table)[0] : undefined
}

export function turnOf(table: Table): Seat | null {
  return table.status === 'playing' ? (table.play?.game.turn ?? null) : null
}

export function moveCount(table: Table): number {
  return table.play?.moves.length ?? 0
}

export function isRunning(table: Table): table is Table & { play: Play } {
  return table.status === 'playing' && !table.opened.imported
}

export function isPaused(table: Table): boolean {
  return isRunning(table) && table.chairs.every((chair) => chair.bot ?? chair.away)
}

export function chairToMove(table: Table): Chair | undefined {
  const turn = turnOf(table)
  return turn !== null && isRunning(table) ? table.chairs[turn] : undefined
}

/** Whoever chooses for a seat that the stand-in has takes it back. */
export function returning(table: Table, user: string, seat: Seat): TableEvent[] {
  return table.chairs[seat]?.away ? [{ type: 'returned', user }] : []
}

/** Deadlines missed in a row, if the seat misses this one. A round has one, however many turns. */
export function missesAfter({ opened, play, chairs }: Table, seat: Seat): number {
  const counted = opened.pace === 'rounds' && play?.round.parts[seat]?.missed
  return Math.min((chairs[seat]?.misses ?? 0) + (counted ? 0 : 1), MISSES_UNTIL_AWAY)
}

export function requireSeat(table: Table, user: string): Seat {
  const seat = seatOf(table, user)
  if (seat === null) throw new Refusal('not-seated', 'You have no seat at this table.')
  return seat
}

export function requireRunning(table: Table): Play {
  if (isRunning(table)) return table.play
  throw new Refusal(
    'not-running',
    `This game is ${table.opened.imported ? 'imported' : table.status}.`,
  )
}

/** The chairs with their seats, in the order in which they were taken. */
export function byArrival({ chairs, arrivals }: Table): [Seat, Chair][] {
  return [...chairs.entries()].sort(([a], [b]) => (arrivals?.[a] ?? a) - (arrivals?.[b] ?? b))
}

/** A seat that is only lent for a holiday comes back by itself. */
export function staysAway(chair: Chair | undefined): boolean {
  return chair?.away !== undefined && chair.away !== 'holiday'
}

/** No one is coming back to this seat, so nothing waits for it. */
export function isGone(chair: Chair | undefined): boolean {
  return chair?.dismissed ?? chair?.away === 'erased'
}

export function isDismissed({ chairs }: Table, user: string | undefined): boolean {
  return chairs.some((chair) => chair.dismissed && chair.user === user)
}

/** Whoever is dismissed may still look at their game, and change nothing. */
export function requireSay(table: Table, user: string): void {
  if (isDismissed(table, user))
    throw new Refusal(
      'dismissed',
      'You are out of this game’s group, and the stand-in plays for you.',
    )
}
