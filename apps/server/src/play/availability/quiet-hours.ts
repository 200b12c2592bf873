import { isDeepStrictEqual } from 'node:util'
import type { QuietHours } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'

export async function quietHoursOf(db: Db, user: string): Promise<QuietHours | null> {
  const hours = await db
    .selectFrom('quiet_hours')
    .select(['time_zone as timeZone', 'starts as from', 'ends as to'])
    .where('user_id', '=', user)
    .executeTakeFirst()
  return hours ?? null
}

/** Resolves to whether that changed anything. */
export async function setQuietHours(db: Db, user: string, hours: QuietHours): Promise<boolean> {
  if (isDeepStrictEqual({ ...(await quietHoursOf(db, user)) }, hours)) return false
  const fields = { time_zone: hours.timeZone, starts: hours.from, ends: hours.to }
  await db
    .insertInto('quiet_hours')
    .values({ user_id: user, ...fields })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(fields))
    .execute()
  return true
}

/** Resolves to whether there were any. */
export async function dropQuietHours(db: Db, user: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('quiet_hours')
    .where('user_id', '=', user)
    .executeTakeFirstOrThrow()
  return numDeletedRows > 0
}
