import { sql } from 'kysely'
import { jsonArrayFrom } from 'kysely/helpers/postgres'
import type { Db } from '../../base/db/database.ts'
import { allRows } from '../../base/db/paged.ts'
import { SKEW_MS } from '../../base/jobs/clock.ts'
import { DERIVED_KINDS } from '../../base/jobs/kinds.ts'
import { ensureJob, retryJob, type NewJob } from '../../base/jobs/queue.ts'
import { wake } from '../../league/seasons/jobs.ts'
import { isStuck } from '../../league/seasons/stuck.ts'
import { neededJobs, type Need } from '../../play/games/needs.ts'
import type { GameContext } from '../../play/games/requests.ts'
import { entriesOf, STORED_EVENTS, type StoredEvent } from '../../play/games/store.ts'
import { fold } from '../../table/evolve.ts'
import { iso } from '../../table/model/instant.ts'
import type { Table } from '../../table/model/table.ts'

/** One of a job's attempts may be under way, and a crash or a race can cost one or two. */
const FAILING_ATTEMPTS = 4

export interface JobFinding {
  readonly subject: string
  readonly differences: readonly string[]
  /** Safe while people play. It sends no notice again, as `notice_stages` knows what was told. */
  repair(): Promise<void>
}

interface StoredJob {
  readonly kind: string
  /** `null` for one that is running or being retried. */
  readonly sleepsUntil: string | null
}

interface RunningGame {
  readonly id: string
  readonly events: StoredEvent[] | null
  readonly jobs: StoredJob[]
}

/** Goes by the read models, so those are to be checked first. */
export async function* checkJobs(context: GameContext): AsyncGenerator<JobFinding[]> {
  yield* lostByGames(context)
  yield* lostBySeasons(context)
  yield* failing(context)
}

async function* lostByGames(context: GameContext): AsyncGenerator<JobFinding[]> {
  const { database, clock, games } = context
  const { db } = database
  for await (const game of runningGames(db)) {
    const table = tableOf(game)
    if (!table) continue
    // All of them: one that seems done may have been kept for the move that the repair sets off.
    const repair = (): Promise<void> => plan(context, neededJobs(games.needs, table, clock.now()))
    const findings: JobFinding[] = []
    for (const need of games.needs) {
      const difference = await differenceFrom(need, table, game.jobs, context)
      if (difference)
        findings.push({ subject: `Game ${game.id}`, differences: [difference], repair })
    }
    yield findings
    // The embedded database answers without a turn of the event loop, which players need.
    await new Promise(setImmediate)
  }
}

/** One statement, so that a game and its jobs are of one moment while servers write. */
function runningGames(db: Db): AsyncIterable<RunningGame> {
  const sleepsUntil = sql<string | null>`case when attempts = 0 then due_at end`
  const query = db
    .selectFrom('games')
    .select((eb) => [
      'id',
      eb
        .selectFrom('events')
        .select(sql.raw<StoredEvent[]>(STORED_EVENTS).as('events'))
        .whereRef('game_id', '=', 'id')
        .as('events'),
      jsonArrayFrom(
        eb
          .selectFrom('jobs')
          .select(['kind', sleepsUntil.as('sleepsUntil')])
          .where('kind', 'in', DERIVED_KINDS)
          .where('key', '=', sql<string>`games.id::text`),
      ).as('jobs'),
    ])
    .where('status', '=', 'playing')
  return allRows(query, { id: 'id' })
}

/** The check of the games tells of a stream that does not fold. */
function tableOf(game: RunningGame): Table | null {
  try {
    return fold(game.id, null, entriesOf(game))
  } catch {
    return null
  }
}

async function differenceFrom(
  need: Need,
  table: Table,
  jobs: readonly StoredJob[],
  { database: { db }, clock }: GameContext,
): Promise<string | undefined> {
  const now = clock.now()
  const due = need.job(table, now)
  if (!due) return undefined
  const stored = jobs.find(({ kind }) => kind === due.kind)
  if (!stored)
    return (await need.isDone?.(table, db, now)) ? undefined : `jobs lacks its ${due.kind} job`
  const wakesAt = stored.sleepsUntil ? Date.parse(stored.sleepsUntil) : -Infinity
  if (!need.isPunctual || wakesAt <= Math.max(due.dueAt, now) + SKEW_MS) return undefined
  return `its ${due.kind} job is due at ${iso(wakesAt)}, not ${iso(due.dueAt)}`
}

async function* lostBySeasons(context: GameContext): AsyncGenerator<JobFinding[]> {
  const { database, clock } = context
  const running = database.db.selectFrom('seasons').select('id').where('ended_at', 'is', null)
  for await (const { id } of allRows(running, { id: 'id' }))
    if (await isStuck(database.db, id, clock.now()))
      yield [
        {
          subject: `Season ${id}`,
          differences: ['jobs lacks its season job'],
          repair: () => plan(context, [wake(id, clock.now())]),
        },
      ]
}

async function* failing({ database: { db }, clock }: GameContext): AsyncGenerator<JobFinding[]> {
  const jobs = db
    .selectFrom('jobs')
    .select(['kind', 'key', 'attempts'])
    .where('attempts', '>=', FAILING_ATTEMPTS)
  for await (const job of allRows(jobs, { kind: 'kind', key: 'key' }))
    yield [
      {
        subject: `Job ${job.kind} ${job.key}`,
        differences: [
          `it has been tried ${job.attempts} times in a row, and the server's log says why`,
        ],
        repair: () => retryJob(db, job, clock.now()),
      },
    ]
}

async function plan({ database, clock }: GameContext, jobs: readonly NewJob[]): Promise<void> {
  for (const job of jobs) await ensureJob(database.db, job, clock.now())
}
