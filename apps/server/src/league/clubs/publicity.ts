import { LIMITS, Refusal, type Publicity } from '@nobunaga/protocol'
import { isUuid, type Db } from '../../base/db/database.ts'
import { allRows } from '../../base/db/paged.ts'
import { storeJob } from '../../base/jobs/queue.ts'
import { newsJob } from '../seasons/jobs.ts'
import { findSeason, requireSeason, underSeasonLock, type SeasonRow } from '../seasons/store.ts'

/** One answer for a private season and for none, so that it tells nothing. */
export async function requirePublic(db: Db, id: string): Promise<SeasonRow> {
  const listed = db.selectFrom('public_seasons').select('season_id').where('season_id', '=', id)
  const season = isUuid(id) && (await listed.executeTakeFirst()) && (await findSeason(db, id))
  if (!season) throw new Refusal('not-public', 'There is no public season at this address.')
  return season
}

/** The admin who does this has been told by doing it. */
export function publish(
  db: Db,
  group_id: string,
  season: string,
  admin: string,
  now: number,
): Promise<void> {
  return underSeasonLock(db, group_id, async (trx) => {
    const { id: season_id } = await requireSeason(trx, group_id, season)
    const published = await trx
      .selectFrom('public_seasons')
      .select('season_id')
      .where('group_id', '=', group_id)
      .execute()
    if (published.some((one) => one.season_id === season_id)) return
    if (published.length >= LIMITS.publicSeasons)
      throw new Refusal('too-many-public', `This group has ${published.length} public seasons.`)
    await trx.insertInto('public_seasons').values({ season_id, group_id }).execute()
    await trx.insertInto('appearances').values({ season_id, user_id: admin, shown: true }).execute()
    await storeJob(trx, newsJob('public', season_id, now))
  })
}

export function unpublish(db: Db, group: string, season: string): Promise<void> {
  return underSeasonLock(db, group, async (trx) => {
    await requireSeason(trx, group, season)
    await trx.deleteFrom('public_seasons').where('season_id', '=', season).execute()
  })
}

export function setAppearance(
  db: Db,
  { id: group, season }: { id: string; season: string },
  user_id: string,
  shown: boolean,
): Promise<void> {
  return underSeasonLock(db, group, async (trx) => {
    await requireSeason(trx, group, season)
    await requirePublic(trx, season)
    await trx
      .insertInto('appearances')
      .values({ season_id: season, user_id, shown })
      .onConflict((conflict) => conflict.columns(['season_id', 'user_id']).doUpdateSet({ shown }))
      .execute()
  })
}

export async function publicSeasonsOf(
  db: Db,
  group: string,
  user: string,
): Promise<Publicity['seasons']> {
  const rows = await db
    .selectFrom('public_seasons as listed')
    .innerJoin('seasons', 'seasons.id', 'listed.season_id')
    .leftJoin('appearances', (join) =>
      join
        .onRef('appearances.season_id', '=', 'listed.season_id')
        .on('appearances.user_id', '=', user),
    )
    .leftJoin('season_players as entrant', (join) =>
      join
        .onRef('entrant.group_id', '=', 'listed.group_id')
        .onRef('entrant.number', '=', 'seasons.number')
        .on('entrant.user_id', '=', user),
    )
    .select(['id', 'seasons.number', 'shown', 'entrant.user_id as entrant'])
    .where('listed.group_id', '=', group)
    .orderBy('seasons.number', 'desc')
    .execute()
  return rows.map(({ entrant, ...season }) => ({ ...season, entered: entrant !== null }))
}

export function exportAppearances(db: Db, user: string): AsyncIterable<object> {
  const query = db
    .selectFrom('appearances')
    .select(['season_id as season', 'shown'])
    .where('user_id', '=', user)
  return allRows(query, { season: 'season_id' })
}
