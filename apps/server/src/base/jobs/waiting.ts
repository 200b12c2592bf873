// The line of jobs before a busy receiver. They are not due, so no poll reads them.
import { sql } from 'kysely'
import { among, json, type Db } from '../db/database.ts'
import { SKEW_MS } from './clock.ts'
import type { JobKind } from './kinds.ts'
import type { Job } from './queue.ts'

/** Each run that ends calls the next in line. This is for a call that was lost all the same. */
const LOOK_AGAIN_MS = 5 * 60_000

/** Puts jobs that were just claimed in line, and with them all that is due for their receivers. */
export async function putInLine(
  db: Db,
  kind: JobKind,
  claimed: readonly Job[],
  now: number,
): Promise<void> {
  const at = new Date(now)
  const receivers = claimed.flatMap(({ receiver }) => receiver ?? [])
  // These are not for `among`, which would trim their spaces.
  const keys = claimed.map(({ key }) => key)
  const leases = claimed.map(({ lease }) => lease)
  const waiting = db
    .selectFrom('jobs')
    .select('key')
    .where('kind', '=', kind)
    .where('receiver', 'in', among(receivers, 'text'))
    .where((is) =>
      is.or([
        is('key', 'in', sql<string>`(select json_array_elements_text(${json(keys)}))`).and(
          'lease',
          'in',
          among(leases, 'uuid'),
        ),
        is('lease', 'is', null).and('due_at', '<=', at),
      ]),
    )
  await db
    .updateTable('jobs')
    .set({
      due_at: new Date(now + LOOK_AGAIN_MS),
      planned_at: at,
      waiting_since: sql`coalesce(waiting_since, ${at})`,
      // A claim that led to no run is no attempt.
      attempts: sql`attempts - (lease is not null)::integer`,
      lease: null,
    })
    .where('kind', '=', kind)
    .where('key', '=', sql<string>`any (array(${waiting.forUpdate().skipLocked()}))`)
    .execute()
}

/** Makes the job due that has waited longest for a receiver. Resolves to whether there was one. */
export async function callNext(
  db: Db,
  kind: JobKind,
  receiver: string,
  now: number,
): Promise<boolean> {
  const at = new Date(now)
  const first = db
    .selectFrom('jobs')
    .select('key')
    .where('kind', '=', kind)
    .where('receiver', '=', receiver)
    .where('waiting_since', 'is not', null)
    .where('lease', 'is', null)
    // Not one that has been called already, by a server whose clock is a little ahead.
    .where('due_at', '>', new Date(now + SKEW_MS))
    .orderBy('waiting_since')
    .limit(sql.lit(1))
  const { numUpdatedRows } = await db
    .updateTable('jobs')
    .set({ due_at: at, planned_at: at })
    .where('kind', '=', kind)
    .where('key', '=', first.forUpdate().skipLocked())
    .executeTakeFirstOrThrow()
  return numUpdatedRows > 0
}
