import type { Context } from '../../base/context.ts'
import type { Handler } from '../../base/jobs/jobs.ts'
import type { Db } from '../../base/db/database.ts'
import type { PublicNews, SeasonNews } from '../../base/jobs/kinds.ts'
import { storeJob, type NewJob } from '../../base/jobs/queue.ts'

export function wake(season: string, dueAt: number): NewJob {
  return { kind: 'season', key: season, payload: { season }, dueAt }
}

/** For when a player leaves a group, goes away or comes back. */
export async function wakeSeasonsOf(db: Db, user: string, now: number): Promise<void> {
  const running = await db
    .selectFrom('season_players as entrant')
    .innerJoin('seasons', (join) =>
      join
        .onRef('seasons.group_id', '=', 'entrant.group_id')
        .onRef('seasons.number', '=', 'entrant.number'),
    )
    .select('id')
    .where('user_id', '=', user)
    .where('ended_at', 'is', null)
    .orderBy('id')
    .execute()
  for (const { id } of running) await storeJob(db, wake(id, now))
}

export function holidayHandler({ database, clock }: Context): Handler<'holiday-changed'> {
  return {
    atOnce: 4,
    async run({ key }) {
      await wakeSeasonsOf(database.db, key, clock.now())
      return undefined
    },
  }
}

export function newsJob(
  kind: (SeasonNews | PublicNews)['kind'],
  season: string,
  dueAt: number,
): NewJob {
  const news = { kind, season, game: null }
  return { kind: 'season-news', key: `${season} ${kind}`, payload: { news }, dueAt }
}
