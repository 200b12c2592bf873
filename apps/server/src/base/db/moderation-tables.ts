import type { LoggedAct } from '@nobunaga/protocol'

export interface ModerationTables {
  moderators: { user_id: string; since: Date }

  /** By `user_id`, of `player_id`. The player's `name` and `title` are as they were then. */
  reports: {
    id: string
    user_id: string
    player_id: string
    at: Date
    closed: boolean
    game_id: string | null
    group_id: string | null
    message: number | null
    name: string
    title: string | null
    text: string
  }

  /** Copies, so that a report shows nothing said later, and no admin can delete the evidence. */
  report_messages: { report_id: string; number: number; user_id: string; at: Date; text: string }

  /** By `user_id`, to `player_id`. An erasure empties either. */
  moderation_log: {
    id: string
    at: Date
    act: LoggedAct['act']
    by_host: boolean
    user_id: string | null
    player_id: string | null
    /** A game or a group. */
    place_id: string | null
    message: number | null
  }
}
