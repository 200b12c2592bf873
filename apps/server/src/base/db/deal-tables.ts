import type { Cards, Rules, Seat } from '@nobunaga/engine'
import type { BotLevel } from '@nobunaga/protocol'

export interface DealSetup {
  readonly rules: Rules
  readonly firstLeader: Seat
  readonly deck: Cards
  /** Of the other seats, in their order. */
  readonly bots: readonly BotLevel[]
}

export interface DealTables {
  /** A day's, or that of a seat in a finished game. Its id is secret, as those of its attempts follow from it. */
  deals: {
    id: string
    day: string | null
    game_id: string | null
    seat: number
    setup: DealSetup
    /** The margin that the `strong` bot makes in that seat. */
    strong: number | null
  }

  /** The attempts that are in the spread, so that none gets there twice. */
  deal_tallied: { game_id: string; deal_id: string }

  deal_spreads: { deal_id: string; margin: number; players: number }

  /** How the attempts ended that chose `move` at `place`, which is a hash of the deal and the moves before. */
  deal_choices: {
    place: string
    move: string
    deal_id: string
    players: number
    /** Their sum. */
    margins: number
    /** How many ended above Nobunaga. */
    ahead: number
  }
}
