import type { JoinKind, PlayKind, SeasonKind, SeatKind } from '@nobunaga/protocol'

/** Every kind of job, with its payload. Jobs outlive an upgrade, so a change of form needs a migration. */
export type Work =
  // The key is a game's id.
  | { kind: 'bot' | 'deadline' | 'notices' | 'analysis' | 'spare-analysis'; payload?: never }
  // Looks after the second keys to a game's seats. The key is the game's id.
  | { kind: 'keys'; payload?: never }
  // Frees the seats of matched players who have left a live table. The key is the game's id.
  | { kind: 'absence'; payload?: never }
  // The key is a user's id.
  | { kind: 'erase'; payload?: never }
  | { kind: 'departure'; payload: Departure }
  // Tells a game, or all of a user's games, of sleep and holidays. The key is its id, or theirs.
  | { kind: 'rest' | 'rest-changed'; payload?: never }
  // Wakes the seasons of a user who has gone away or come back. The key is their id.
  | { kind: 'holiday-changed'; payload?: never }
  // `to` is a user's id. Without it, the news is for the whole table.
  | {
      kind: 'tell'
      payload: { news: SeatNews | PlayNews | InvitationNews; to?: string; only?: 'webhook' }
    }
  // The key is the id of a group's game that is finished, and the owner is that group.
  | { kind: 'rating'; payload?: never }
  // Keeps what a finished game's review found for each player. The key is the game's id.
  | { kind: 'performance'; payload?: never }
  // Adds a finished attempt to its deal's spread. The key is the game's id.
  | { kind: 'attempt'; payload?: never }
  // Has the strong bot play a deal. The key is the deal's id.
  | { kind: 'deal'; payload?: never }
  // The key is the season's id, or that of a game of it that has ended.
  | { kind: 'season'; payload: { season: string } }
  // The key is the id of a season's game.
  | { kind: 'season-stall'; payload?: never }
  | { kind: 'season-news'; payload: { news: SeasonNews | PublicNews } }
  | { kind: DeliveryKind; payload: { channel: string; news: News; since: number } }

/** Whose tables to go over: all of them, those of a group, or those to which `inviter` asked them. */
export interface Departure {
  readonly user: string
  readonly group?: string
  readonly inviter?: string
  /** A removal, or its undoing, touches a group's running games outside its seasons too. */
  readonly removal?: boolean
}

export type JobKind = Work['kind']

/** A derived job follows from games and seasons, so a repair makes up for its loss. */
export const JOB_ORIGINS: Readonly<Record<JobKind, 'derived' | 'source'>> = {
  bot: 'derived',
  deadline: 'derived',
  notices: 'derived',
  keys: 'derived',
  absence: 'derived',
  rest: 'derived',
  rating: 'derived',
  performance: 'derived',
  attempt: 'derived',
  season: 'derived',
  'season-stall': 'derived',
  analysis: 'source',
  'spare-analysis': 'source',
  deal: 'source',
  erase: 'source',
  departure: 'source',
  'rest-changed': 'source',
  'holiday-changed': 'source',
  tell: 'source',
  'season-news': 'source',
  'deliver-email': 'source',
  'deliver-push': 'source',
  'deliver-webhook': 'source',
}

export const DERIVED_KINDS: readonly string[] = Object.entries(JOB_ORIGINS).flatMap(
  ([kind, origin]) => (origin === 'derived' ? kind : []),
)

export type DeliveryKind = `deliver-${'email' | 'push' | 'webhook'}`

/** What the outbox holds for a channel. It is put into words only when it goes out. */
export type News = GameNews | GamelessNews | LetterNews

export type GamelessNews = SeasonNews | PublicNews | JoinNews | ReportNews

/** A mail that was asked for. */
export interface LetterNews {
  readonly kind: 'confirm' | 'sign-in'
  readonly game: null
  readonly next?: string
}

export type GameNews = PlayNews | SeatNews | ClaimNews | InvitationNews

export interface SeatNews {
  readonly kind: SeatKind
  readonly game: string
}

export interface InvitationNews {
  readonly kind: 'invitation'
  readonly game: string
  /** The account that invites. */
  readonly by: string
}

export interface ClaimNews {
  readonly kind: 'claim'
  readonly game: string
  /** Whose seat it is. */
  readonly holder: string
}

/** `move` is the number of moves that the game had when this was news. */
export interface PlayNews {
  readonly kind: PlayKind
  readonly game: string
  readonly move: number
}

export interface SeasonNews {
  readonly kind: SeasonKind
  readonly season: string
  readonly game: null
}

export interface PublicNews {
  readonly kind: 'public'
  readonly season: string
  readonly game: null
}

export interface JoinNews {
  readonly kind: JoinKind
  readonly group: string
  readonly game: null
}

export interface ReportNews {
  readonly kind: 'report'
  readonly game: null
}
