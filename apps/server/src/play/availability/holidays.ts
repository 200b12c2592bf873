import { DAY_MS, LIMITS, Refusal, type Holiday, type NewHoliday } from '@nobunaga/protocol'
import { sql } from 'kysely'
import type { Db } from '../../base/db/database.ts'
import { iso } from '../../table/model/instant.ts'

export async function holidayOf(db: Db, user: string, now: number): Promise<Holiday | null> {
  const row = await db
    .selectFrom('holidays')
    .selectAll()
    .where('user_id', '=', user)
    .where('until', '>', new Date(now))
    .executeTakeFirst()
  if (!row) return null
  const longest = Math.min(+row.until, +row.since + LIMITS.waitDays * DAY_MS)
  const waits = !row.stand_in && longest > now
  return { until: iso(+row.until), standIn: row.stand_in, waitsUntil: waits ? iso(longest) : null }
}

/** Resolves to whether that changed anything. */
export async function goAway(
  db: Db,
  user: string,
  wish: NewHoliday,
  now: number,
): Promise<boolean> {
  const until = new Date(wish.until)
  if (until.getTime() <= now) throw new Refusal('bad-request', '`until` must be in the future.')
  if (until.getTime() > now + LIMITS.awayDays * DAY_MS)
    throw new Refusal('bad-request', `\`until\` must be within ${LIMITS.awayDays} days.`)
  const fields = { since: new Date(now), until, stand_in: wish.standIn }
  // A holiday that is changed is still the same one.
  const since = sql<Date>`case when holidays.until > excluded.since
    then holidays.since else excluded.since end`
  const changed = await db
    .insertInto('holidays')
    .values({ user_id: user, ...fields })
    .onConflict((conflict) =>
      conflict
        .column('user_id')
        .doUpdateSet({ ...fields, since })
        .where((is) =>
          is('holidays.until', '<>', until).or('holidays.stand_in', '<>', wish.standIn),
        ),
    )
    .returning('user_id')
    .execute()
  return changed.length > 0
}

/** Resolves to whether there was one. */
export async function endHoliday(db: Db, user: string, now: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('holidays')
    .set({ until: new Date(now) })
    .where('user_id', '=', user)
    .where('until', '>', new Date(now))
    .executeTakeFirstOrThrow()
  return numUpdatedRows > 0
}

export function exportHoliday(db: Db, user: string): Promise<object | undefined> {
  return db
    .selectFrom('holidays')
    .select(['since', 'until', 'stand_in as standIn'])
    .where('user_id', '=', user)
    .executeTakeFirst()
}
