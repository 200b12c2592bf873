import type { MySeason } from '@nobunaga/protocol'
import { sql } from 'kysely'
import type { Db } from '../../base/db/database.ts'
import { present } from '../../people/groups/members.ts'
import { headingOf, stateOf } from './show.ts'

/** The latest season of each of a player's groups. One that has ended needs no further query. */
export async function seasonsOf(db: Db, user: string): Promise<MySeason[]> {
  const latest = await present(db)
    .crossJoinLateral((eb) =>
      eb
        .selectFrom('seasons')
        .selectAll()
        .whereRef('seasons.group_id', '=', 'group_members.group_id')
        .orderBy('number', 'desc')
        .limit(sql.lit(1))
        .as('season'),
    )
    .selectAll('season')
    .where('user_id', '=', user)
    .execute()
  const seasons: MySeason[] = []
  for (const season of latest) {
    const rows = season.standings ?? (await stateOf(db, season)).rows
    const own = rows.find(({ id }) => id === user)
    seasons.push({
      ...headingOf(season),
      group: season.group_id,
      players: rows.length,
      standing: own ? { place: own.place, played: own.played, wins: own.wins } : null,
    })
  }
  return seasons
}
