import { randomUUID } from 'node:crypto'
import { expressionBuilder, sql, type Updateable } from 'kysely'
import { json, type Database, type Db } from '../db/database.ts'
import type { Tables } from '../db/schema.ts'
import { SKEW_MS } from './clock.ts'
import type { JobKind, Work } from './kinds.ts'

/** A job replaces any other of the same kind and key, even one that is running. */
export type NewJob = Work & {
  readonly key: string
  readonly dueAt: number
  /** The account whose share of the servers it uses. */
  readonly owner?: string
  /** Whom it sends to. Only `storeJob` keeps it, as a game's commit sends nothing. */
  readonly receiver?: string
}

export type Job<Kind extends JobKind = JobKind> = Work & {
  readonly kind: Kind
  readonly key: string
  /** Its runs since the last that ended well, with this one. */
  readonly attempts: number
  readonly lease: string
  readonly owner: string | null
  readonly receiver: string | null
}

/** How many jobs of a kind to claim, and whose to pass over. */
export interface Wanted {
  readonly kind: JobKind
  readonly room: number
  readonly sated: readonly string[]
}

/** Short, so that another server soon takes over from a dead one. A live one renews it. */
export const LEASE_MS = 6000

/** Stores a job, inside the caller's transaction if `db` is one. */
export async function storeJob(db: Db, job: NewJob): Promise<void> {
  const { kind, key, dueAt, payload = {}, owner = null, receiver = null } = job
  const fields = {
    payload: json(payload),
    due_at: new Date(dueAt),
    planned_at: sql<Date>`now()`,
    owner,
    receiver,
    waiting_since: null,
    attempts: 0,
    lease: null,
  }
  await db
    .insertInto('jobs')
    .values({ kind, key, ...fields })
    .onConflict((conflict) => conflict.columns(['kind', 'key']).doUpdateSet(fields))
    .execute()
}

/** Sees to it that a job is stored, and wakes no later than `dueAt`. One that runs is left alone. */
export async function ensureJob(db: Db, job: NewJob, now: number): Promise<void> {
  const { kind, key, dueAt, payload = {}, owner = null } = job
  const times = { due_at: new Date(dueAt), planned_at: new Date(now) }
  await db
    .insertInto('jobs')
    .values({ kind, key, payload: json(payload), owner, ...times })
    .onConflict((conflict) =>
      conflict
        .columns(['kind', 'key'])
        .doUpdateSet(times)
        .where('jobs.lease', 'is', null)
        .where('jobs.due_at', '>', times.due_at),
    )
    .execute()
}

/** Has a job that keeps failing tried at once. One that runs keeps its lease. */
export async function retryJob(
  db: Db,
  { kind, key }: { kind: string; key: string },
  now: number,
): Promise<void> {
  const at = new Date(now)
  await db
    .updateTable('jobs')
    .set({
      attempts: 0,
      due_at: sql`case when lease is null then ${at} else due_at end`,
      planned_at: at,
    })
    .where((eb) => eb.and({ kind, key }))
    .execute()
}

const CLAIM = `
  with claimed as (
    update jobs set due_at = $3, planned_at = $2, lease = $4, attempts = attempts + 1
    where ctid = any (array(
      select due.ctid
      from json_to_recordset($1::text::json) as wanted (kind text, room integer, sated jsonb),
        lateral (
          select ctid from jobs where kind = wanted.kind and due_at <= $2
            and (lease is null or lease not in (select unnest($5::text::uuid[])))
            and (owner is null or not wanted.sated @> to_jsonb(owner))
          order by due_at limit wanted.room for update skip locked
        ) as due
    ))
    returning kind, key, payload, attempts, lease, owner, receiver
  )
  select clock_timestamp() as time, (select json_agg(claimed) from claimed) as jobs`

/**
 * Leases due jobs, up to `room` of each kind, and reads the database's clock on the way. Those
 * `underWay` here are left alone, though an outage or a sleep has let their leases run out.
 */
export async function claimJobs(
  database: Database,
  wanted: readonly Wanted[],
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

export async function renewJob(db: Db, { kind, key, lease }: Job, now: number): Promise<void> {
  await db
    .updateTable('jobs')
    .set({ due_at: new Date(now + LEASE_MS), planned_at: new Date(now) })
    .where((eb) => eb.and({ kind, key, lease }))
    .execute()
}

/** The columns of a job whose run has ended well, and that is to run again. */
export function putOff(until: number, now: number): Updateable<Omit<Tables['jobs'], 'payload'>> {
  return {
    due_at: new Date(until),
    planned_at: new Date(now),
    attempts: 0,
    lease: null,
    waiting_since: null,
  }
}

/** Ends a run: the job is put back for `againAt`, or else is done. */
export async function releaseJob(
  db: Db,
  { kind, key, lease, attempts }: Job,
  now: number,
  { againAt, failed }: { againAt?: number; failed?: boolean } = {},
): Promise<void> {
  const mine = expressionBuilder<Tables, 'jobs'>().and({ kind, key, lease })
  const count = failed ? { attempts } : {}
  await (
    againAt === undefined
      ? db.deleteFrom('jobs').where(mine)
      : db
          .updateTable('jobs')
          .set({ ...putOff(againAt, now), ...count })
          .where(mine)
  ).execute()
}

/** Jobs and leases from before the clock was set back wait as long as was meant, from now. */
export async function rewindJobs(db: Db, now: number): Promise<void> {
  const at = new Date(now)
  const ahead = db
    .selectFrom('jobs')
    .select(['kind', 'key'])
    .where('planned_at', '>', new Date(now + SKEW_MS))
  await db
    .updateTable('jobs')
    .set({ due_at: sql`${at}::timestamptz + (due_at - planned_at)`, planned_at: at })
    .where((eb) => eb(sql`(kind, key)`, 'in', ahead.forUpdate().skipLocked()))
    .execute()
}
