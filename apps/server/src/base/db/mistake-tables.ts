import type { MistakeKind } from '@nobunaga/protocol'

export interface MistakeTables {
  /** What the review by that version of the judge found of a player's own choices. */
  performances: {
    game_id: string
    user_id: string
    judge: number
    seat: number
    ended_at: Date
    imported: boolean
    hinted: boolean
    stages: object
  }

  /** A marked move, and how its player's retries have gone. */
  mistakes: {
    game_id: string
    user_id: string
    move: number
    kind: MistakeKind
    /** The chance to win that it lost against the best move. */
    cost: number
    facts: object
    /** The finds since the last miss. `null` until it is tried. */
    finds: number | null
    /** In days since 1970, by the player's own calendar. */
    due_day: number | null
  }
}
