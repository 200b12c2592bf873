import { sql } from 'kysely'
import type { Db } from '../../base/db/database.ts'
import { FIRST_ID } from '../../base/db/paged.ts'
import { exclusively } from '../../base/db/serial.ts'
import { storeJob, type NewJob } from '../../base/jobs/queue.ts'
import { pageFrom } from './page.ts'
import { since, type RatingCursor } from './store.ts'

export const BEGINNING: RatingCursor = { ended_at: new Date(0), game_id: FIRST_ID }

/** Says that a group's ratings are out of date from this game on. */
export function ratingJob(group: string, game: string, dueAt: number): NewJob {
  return { kind: 'rating', key: game, owner: group, dueAt }
}

export function underRatingLock<T>(
  db: Db,
  group: string,
  work: (trx: Db) => Promise<T>,
): Promise<T> {
  return exclusively(db, `ratings of ${group}`, work)
}

/** The first of a group's games that has a job. The ratings before it are up to date. */
export function firstWaiting(db: Db, group: string): Promise<RatingCursor | undefined> {
  return db
    .selectFrom('jobs')
    .innerJoin('games', (join) => join.on('games.id', '=', sql`jobs.key::uuid`))
    .select((eb) => ['id as game_id', eb.ref('ended_at').$notNull().as('ended_at')])
    .where('kind', '=', 'rating')
    .where('owner', '=', group)
    .orderBy('ended_at')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst()
}

/**
 * Rates a page of a group's games, by default from the first that waits, and leaves a job for the
 * rest. The page's own jobs go with it, so games that end together are rated once each, whichever
 * job runs. Resolves to whether it rated a page.
 */
export function ratePage(
  db: Db,
  group: string,
  now: number,
  start?: RatingCursor,
): Promise<boolean> {
  return underRatingLock(db, group, async (trx) => {
    const from = start ?? (await firstWaiting(trx, group))
    if (!from) return false
    const { rows, games, next } = await pageFrom(trx, group, from)
    await trx.deleteFrom('ratings').where('group_id', '=', group).where(since(from)).execute()
    if (rows.length > 0) await trx.insertInto('ratings').values(rows).execute()
    await trx
      .deleteFrom('jobs')
      .where('kind', '=', 'rating')
      .where('key', 'in', [from.game_id, ...games])
      .execute()
    if (next) await storeJob(trx, ratingJob(group, next.game_id, now))
    return true
  })
}

/** Works out all of a group's ratings again. */
export async function rateAnew(db: Db, group: string, now: number): Promise<void> {
  await ratePage(db, group, now, BEGINNING)
  // The embedded database answers without a turn of the event loop, which players need.
  while (await ratePage(db, group, now)) await new Promise(setImmediate)
}
