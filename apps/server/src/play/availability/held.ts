import { sql } from 'kysely'
import { json, type Db } from '../../base/db/database.ts'
import type { DeliveryKind } from '../../base/jobs/kinds.ts'
import { putOff, type Job } from '../../base/jobs/queue.ts'
import { morningAfter } from './nights.ts'
import { quietHoursOf } from './quiet-hours.ts'

const DELIVERIES: DeliveryKind[] = ['deliver-email', 'deliver-push', 'deliver-webhook']

/** In a player's quiet hours, puts a delivery off to the morning, when its day of retries begins. */
export async function holdForMorning(
  db: Db,
  { kind, key, lease, payload }: Job<DeliveryKind>,
  user: string,
  now: number,
): Promise<boolean> {
  const hours = await quietHoursOf(db, user)
  const morning = hours && morningAfter(hours, now)
  if (!morning) return false
  await db
    .updateTable('jobs')
    .set({
      payload: json({ ...payload, since: morning }),
      ...putOff(morning, now),
    })
    // Newer news may have taken its place meanwhile.
    .where((eb) => eb.and({ kind, key, lease }))
    .execute()
  return true
}

/** Has the deliveries that have yet to begin look at their player's quiet hours again. */
export async function wakeHeld(db: Db, user: string, now: number): Promise<void> {
  const at = new Date(now)
  await db
    .updateTable('jobs')
    .set({
      payload: sql`(payload::jsonb || ${json({ since: now })}::jsonb)::json`,
      due_at: at,
      planned_at: at,
    })
    .where('kind', 'in', DELIVERIES)
    .where('due_at', '>', at)
    .where('owner', '=', user)
    .where(sql<boolean>`(payload ->> 'since')::bigint > ${now}`)
    .execute()
}
