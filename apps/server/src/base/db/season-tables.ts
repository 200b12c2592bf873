import type { Rules } from '@nobunaga/engine'
import type { Pace, Ranking, Standing } from '@nobunaga/protocol'

export type Score = Pick<Standing, 'played' | 'wins' | 'margin' | 'standIn'> & { id: string }
export type Placing = Score & { place: number; out: boolean }

export interface SeasonTables {
  /** A read model: what is believed of a player's skill after each of a group's rated games. */
  ratings: {
    group_id: string
    user_id: string
    game_id: string
    ended_at: Date
    mu: number
    sigma: number
  }

  seasons: {
    id: string
    group_id: string
    number: number
    /** For each player. */
    games: number
    options: { rules: Rules; pace?: Pace; moveSeconds?: number }
    /** The tables to come, which hold for as long as the field that they were planned for. */
    plan: { field: string; tables: readonly (readonly string[])[] } | null
    started_at: Date
    ended_at: Date | null
    ended_early: boolean
    ranking: Ranking
    /** Written when it ends, best first. They are a record, and no longer follow the games. */
    standings: readonly Placing[] | null
  }

  season_players: {
    group_id: string
    number: number
    user_id: string
    sits_out: boolean
    /** How long their holidays in this season last in all, if the latest ends at `until`. */
    absence: { ms: number; until: number } | null
  }

  public_seasons: { season_id: string; group_id: string }

  /** A member's answer to whether a public season may show their name. */
  appearances: { season_id: string; user_id: string; shown: boolean }

  /** A table is dealt once it is here. Its game is opened afterwards, under this id. */
  season_tables: {
    game_id: string
    season_id: string
    dealt_at: Date
    /** The first leader first. */
    players: readonly string[]
  }
}
