import type { Portrait, Speed, Status } from '@nobunaga/protocol'
import type { Generated } from 'kysely'
import type { AccountTables } from './account-tables.ts'
import type { DealTables } from './deal-tables.ts'
import type { GroupTables } from './group-tables.ts'
import type { MistakeTables } from './mistake-tables.ts'
import type { ModerationTables } from './moderation-tables.ts'
import type { NoticeTables } from './notice-tables.ts'
import type { AvailabilityTables } from './availability-tables.ts'
import type { SeasonTables } from './season-tables.ts'

/** A player's part in a game. `left` is a seat given up, be it a held one, `imported` a record brought in, and `key` a second key that works. */
export type Membership = Status | 'invited' | 'left' | 'imported' | 'key'

/** `lost` is to other players, and `nobunaga` is when no player won. */
export type Outcome = 'won' | 'lost' | 'nobunaga'

export interface Tables
  extends
    AccountTables,
    DealTables,
    GroupTables,
    MistakeTables,
    ModerationTables,
    NoticeTables,
    AvailabilityTables,
    SeasonTables {
  migrations: { name: string }

  users: {
    id: string
    name: string | null
    created_at: Date
    banned_at: Date | null
    /** What a restore has read in the account log, and not yet carried out. */
    to_ban: Generated<boolean>
    to_erase: Generated<boolean>
    renamed_at: Date | null
    portrait: Portrait | null
    program: true | null
  }

  /** The guard, what lies beside the stream, and from `version` on a read model. */
  games: {
    id: string
    revision: number
    guests: (string | null)[]
    repeats: object | null
    version: number
    status: Status
    in_lobby: boolean
    turn_user: string | null
    /** Under the pace `rounds`, the other accounts that the game waits for. */
    also_awaited: string[] | null
    /** What the inbox sorts by: the deadline, or a stand-in for it that is later than any. */
    due_at: Date | null
    opened_at: Date
    ended_at: Date | null
    group_id: string | null
    /** The head start that a group's table beat together. */
    beaten: number | null
  }

  events: { game_id: string; version: number; at: Date; schema: number; type: string; data: object }

  /** A read model. `margin` is the player's points above Nobunaga. */
  players: {
    game_id: string
    user_id: string
    standing: Membership
    ended_at: Date | null
    size: number
    outcome: Outcome | null
    margin: number | null
    /** Of a held seat, whose `ended_at` is when it was offered. */
    invited_by: string | null
    /** The game is finished, and counts in no figure. */
    uncounted: true | null
    /** In a season's game: the stand-in made most of this player's choices. */
    stand_in: true | null
    /** The game is finished, and its players played against each other, under `top-general`. */
    rivals: true | null
    /** The rung of the ladder that this game climbed. */
    rung: number | null
    /** Of which this game is an attempt. */
    deal_id: string | null
    /** The attempt is among its deal's results. */
    compared: true | null
    /** When this game was opened, if it is a program's trial. */
    trial_at: Date | null
  }

  /** `invite_hash` is of the table's invite when the code was made. */
  table_codes: { hash: string; game_id: string; invite_hash: string; expires_at: Date }

  blocks: { user_id: string; blocked_id: string; created_at: Date }

  /** The id of the next table that a match opens, so that servers which open one at once open the same. */
  next_tables: { speed: Speed; game_id: string }

  /** Until when a player counts as present at an open table. */
  attendances: { game_id: string; user_id: string; until: Date }

  visits: { game_id: string; user_id: string; move_count: number }

  /** What the judge of that version found in the position after `n` moves. */
  judgements: { game_id: string; judge: number; n: number; facts: object }

  /** A player's first answer to a puzzle. A daily one comes round again, so it has its `day`; others have ''. */
  puzzle_results: { user_id: string; puzzle: string; day: string; solved: boolean; at: Date }

  /** The stretches in which some server ran. */
  uptimes: { since: Date; until: Date }

  jobs: {
    kind: string
    key: string
    payload: unknown
    due_at: Date
    /** Its runs since the last that ended well, with one that is under way. */
    attempts: Generated<number>
    lease: string | null
    /** The account or group whose share of the servers it uses. */
    owner: string | null
    /** When `due_at` was set, which tells whether the clock has gone back since. */
    planned_at: Date | null
    /** A hash of the address that it sends to. */
    receiver: string | null
    /** Its place in the line before that receiver. */
    waiting_since: Date | null
  }
}
