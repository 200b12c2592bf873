import type { Ranking } from '@nobunaga/protocol'
import { sql } from 'kysely'
import type { Db } from '../../base/db/database.ts'
import type { Placing, Score } from '../../base/db/season-tables.ts'
import type { SeasonRow } from './store.ts'

/** One player's part in a finished game. */
export interface PlayedGame {
  readonly user: string
  readonly won: boolean
  readonly margin: number
  readonly byStandIn: boolean
}

type Compare = (a: Score, b: Score) => number

const BY_MERIT: Record<Ranking, Compare> = {
  // Margins are mostly below zero, so they compare only between those who played equally often.
  'wins-played-margin': (a, b) => b.wins - a.wins || b.played - a.played || b.margin - a.margin,
  'wins-margin': (a, b) => b.wins - a.wins || b.margin - a.margin,
}

/**
 * From the games' own read model. A game that outlives the season is left out. One that does not
 * count for a player is missed by its whole table, which is worse for a place than any loss.
 */
export async function playedIn(db: Db, { id, ended_at }: SeasonRow): Promise<PlayedGame[]> {
  const dealt = db.selectFrom('season_tables').select('game_id').where('season_id', '=', id)
  const rows = await db
    .selectFrom('players')
    .select([
      'game_id',
      'uncounted',
      'user_id as user',
      sql<boolean>`outcome = 'won'`.as('won'),
      sql<number>`margin`.as('margin'),
      sql<boolean>`stand_in is true`.as('byStandIn'),
    ])
    .where('game_id', '=', sql<string>`any (array(${dealt}))`)
    .where('standing', '=', 'finished')
    .$if(ended_at !== null, (query) => query.where('ended_at', '<=', ended_at))
    .orderBy('user_id')
    .execute()
  const missed = new Set(rows.filter((row) => row.uncounted).map((row) => row.game_id))
  return rows.filter((row) => !missed.has(row.game_id))
}

/** `entrants` are listed although they may have no game. */
export function scoresOf(
  entrants: readonly string[],
  games: readonly PlayedGame[],
  ranking: Ranking,
): Score[] {
  return [...new Set([...entrants, ...games.map(({ user }) => user)])].map((id) => {
    const all = games.filter(({ user }) => user === id)
    const own = all.filter(({ byStandIn }) => !byStandIn)
    // Else it would pay to leave a game to a stand-in that plays better.
    const counted = ranking === 'wins-margin' ? all : own
    return {
      id,
      played: counted.length,
      wins: counted.filter(({ won }) => won).length,
      margin: counted.reduce((sum, { margin }) => sum + margin, 0),
      standIn: all.length - own.length,
    }
  })
}

/** Best first, and equals keep their order. Whoever has not played has the last place. */
export function ranked(scores: readonly Score[], ranking: Ranking): (Score & { place: number })[] {
  const byMerit = BY_MERIT[ranking]
  const placeOf = (score: Score): number =>
    score.played > 0 ? 1 + scores.filter((one) => byMerit(one, score) < 0).length : scores.length
  return scores.toSorted(byMerit).map((score) => ({ ...score, place: placeOf(score) }))
}

/** By the games as they are now. Has those who had a game, and whoever else is `listed`. */
export async function standingsOf(
  db: Db,
  season: SeasonRow,
  { listed, staying }: { listed: readonly string[]; staying: readonly string[] },
): Promise<Placing[]> {
  const scores = scoresOf(listed, await playedIn(db, season), season.ranking)
  return ranked(scores, season.ranking).map((row) => ({ ...row, out: !staying.includes(row.id) }))
}

export function championsOf(standings: readonly Placing[]): string[] {
  return standings.filter(({ place, played }) => place === 1 && played > 0).map(({ id }) => id)
}
