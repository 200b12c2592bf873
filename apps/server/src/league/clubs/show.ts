import type { PublicSeason, User } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'
import { findGroup, membersOf } from '../../people/groups/members.ts'
import { headingOf, stateOf } from '../seasons/show.ts'
import { requirePublic } from './publicity.ts'
import { standingWith } from './requests.ts'

/** Names only present members who have agreed. A game's own page names everyone, so its id needs them all. */
export async function showPublicSeason(
  db: Db,
  id: string,
  viewer: string | null,
): Promise<PublicSeason> {
  const season = await requirePublic(db, id)
  const group = await findGroup(db, season.group_id)
  const members = await membersOf(db, group.id)
  const { tables, rows } = await stateOf(db, season)
  const agreed = await db
    .selectFrom('appearances')
    .select('user_id')
    .where((eb) => eb.and({ season_id: season.id, shown: true }))
    .execute()
  const users = new Map(
    members
      .filter(({ id }) => agreed.some(({ user_id }) => user_id === id))
      .map(({ id, name }): [string, User] => [id, { id, name }]),
  )
  const shown = (user: string): User | null => users.get(user) ?? null

  return {
    ...headingOf(season),
    group: { id: group.id, name: group.name, size: members.length },
    ranking: season.ranking,
    standings: rows.map(({ id, place, played, wins, margin }) => ({
      user: shown(id),
      place,
      played,
      wins,
      margin,
    })),
    games: tables.flatMap(({ id, status, players }) =>
      status
        ? { id: players.every(shown) ? id : undefined, status, players: players.map(shown) }
        : [],
    ),
    you: viewer ? await standingWith(db, group.id, viewer) : null,
  }
}
