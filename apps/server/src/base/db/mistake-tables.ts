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

  /** A move that the review marked. */
  mistakes: {
    game_id: string
    user_id: string
    move: number
    kind: MistakeKind
    /** The chance to win that it lost against the best move. */
    cost: number
    facts: object
  }

  /** How a player's tries at a marked move have gone. It outlasts the row of the mistake. */
  retries: {
    game_id: string
    user_id: string
    move: number
    /** The finds since the last miss. */
    finds: number
    /** In days since 1970, by the player's own calendar. */
    due_day: number | null
  }
}
