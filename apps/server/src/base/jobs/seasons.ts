import type { Db } from '../db/database.ts'
import type { SeasonNews } from './kinds.ts'
import { storeJob, type NewJob } from './queue.ts'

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

export function newsJob(kind: SeasonNews['kind'], season: string, dueAt: number): NewJob {
  const news = { kind, season, game: null }
  return { kind: 'season-news', key: `${season} ${kind}`, payload: { news }, dueAt }
}
