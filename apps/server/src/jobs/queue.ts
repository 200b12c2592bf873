import { randomUUID } from 'node:crypto'
import { json, members, type Database, type Db } from '../db/database.ts'

/** A job replaces any other of the same kind and key, even one that is running. */
export interface NewJob<Payload = unknown> {
  readonly kind: string
  readonly key: string
  readonly dueAt: number
  readonly payload?: Payload
}

export interface Job<Payload = unknown> {
  readonly kind: string
  readonly key: string
  readonly payload: Payload
  /** Counts this run. */
  readonly attempts: number
  readonly lease: string
}

/** Short, so that another server soon takes over from a dead one. A live one renews it. */
export const LEASE_MS = 6000

/** Stores a job, inside the caller's transaction if `db` is one. */
export async function storeJob(db: Db, { kind, key, dueAt, payload }: NewJob): Promise<void> {
  const fields = { payload: json(payload ?? {}), due_at: new Date(dueAt), attempts: 0, lease: null }
  await db
    .insertInto('jobs')
    .values({ kind, key, ...fields })
    .onConflict((conflict) => conflict.columns(['kind', 'key']).doUpdateSet(fields))
    .execute()
}

const CLAIM = `
  with claimed as (
    update jobs set due_at = $3, lease = $4, attempts = attempts + 1
    where ctid = any (array(
      select due.ctid
      from json_to_recordset($1::text::json) as wanted (kind text, room integer),
        lateral (
          select ctid from jobs where kind = wanted.kind and due_at <= $2
            and (lease is null or lease not in ${members('$5', 'uuid')})
          order by due_at limit wanted.room for update skip locked
        ) as due
    ))
    returning kind, key, payload, attempts, lease
  )
  select clock_timestamp() as time, (select json_agg(claimed) from claimed) as jobs`

/**
 * Leases due jobs, up to `room` of each kind, and reads the database's clock on the way. Those
 * `underWay` here are left alone, though an outage or a sleep has let their leases run out.
 */
export async function claimJobs(
  database: Database,
  wanted: readonly { kind: string; room: number }[],
  underWay: readonly Job[],
  now: number,
): Promise<{ time: number; jobs: Job[] }> {
  const held = `{${[...new Set(underWay.map(({ lease }) => lease))].join()}}`
  const parameters = [
    JSON.stringify(wanted),
    new Date(now),
    new Date(now + LEASE_MS),
    randomUUID(),
    held,
  ]
  const [row] = await database.query<{ time: Date; jobs: Job[] | null }>(CLAIM, parameters)
  return { time: row?.time.getTime() ?? now, jobs: row?.jobs ?? [] }
}

const MINE = 'kind = $1 and key = $2 and lease = $3'

export async function renewJob(database: Database, job: Job, now: number): Promise<void> {
  const parameters = [job.kind, job.key, job.lease, new Date(now + LEASE_MS)]
  await database.query(`update jobs set due_at = $4 where ${MINE}`, parameters)
}

export async function putJobBack(database: Database, job: Job, dueAt: number): Promise<void> {
  const parameters = [job.kind, job.key, job.lease, new Date(dueAt)]
  await database.query(`update jobs set due_at = $4, lease = null where ${MINE}`, parameters)
}

export async function finishJob(database: Database, job: Job): Promise<void> {
  await database.query(`delete from jobs where ${MINE}`, [job.kind, job.key, job.lease])
}
