import { randomInt } from 'node:crypto'
import { sql } from 'kysely'
import { among, type Db } from '../../base/db/database.ts'
import { stepOf } from './step.ts'
import { entrantsOf, findSeason, tablesOf } from './store.ts'

/** Whether a running season has something to do, now or at a holiday's end, and no job to do it. */
export function isStuck(db: Db, id: string, now: number): Promise<boolean> {
  // A season and its jobs must be of one moment, while servers write.
  const snapshot = db.transaction().setIsolationLevel('repeatable read')
  return snapshot.execute(async (trx) => {
    const season = await findSeason(trx, id)
    if (season?.ended_at !== null) return false
    const entrants = await entrantsOf(trx, season.group_id, season.number)
    const tables = await tablesOf(trx, id)
    const { ready, isOver, againAt } = stepOf(season, entrants, tables, { now, chance: randomInt })
    const isUnopened = tables.some(({ status }) => status === null)
    if (ready.length === 0 && !isOver && againAt === undefined && !isUnopened) return false
    const users = entrants.map((entrant) => entrant.id)
    return !(await willBeWoken(trx, id, users))
  })
}

async function willBeWoken(db: Db, season: string, users: readonly string[]): Promise<boolean> {
  const job = await db
    .selectFrom('jobs')
    .select('key')
    .where((is) =>
      is.or([
        is('kind', '=', 'season').and(sql`payload ->> 'season'`, '=', season),
        is('kind', '=', 'holiday-changed').and('key', 'in', among(users, 'text')),
      ]),
    )
    .limit(1)
    .executeTakeFirst()
  return job !== undefined
}
