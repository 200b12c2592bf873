import type { Db } from '../../base/db/database.ts'

/** How often a sign-in's use, and with it a sighting, is written down. */
export const USE_MS = 3_600_000

export async function noteSightings(db: Db, users: readonly string[], now: number): Promise<void> {
  const at = new Date(now)
  // Servers that lock rows in one order cannot deadlock.
  const rows = [...new Set(users)].sort().map((user_id) => ({ user_id, at }))
  await db
    .insertInto('sightings')
    .values(rows)
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ at }))
    .execute()
}

export function exportSighting(db: Db, user: string): Promise<object | undefined> {
  return db.selectFrom('sightings').select('at').where('user_id', '=', user).executeTakeFirst()
}
