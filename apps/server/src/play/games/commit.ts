import { CompiledQuery } from 'kysely'
import { batched } from '../../base/db/batch.ts'
import type { Database, Db } from '../../base/db/database.ts'
import { DatabaseAway } from '../../base/db/errors.ts'
import { exclusively } from '../../base/db/serial.ts'
import type { NewJob } from '../../base/jobs/queue.ts'
import { EVENT_SCHEMAS } from '../../table/model/events.ts'
import { iso } from '../../table/model/instant.ts'
import { hasSamePeople, type Change } from './change.ts'
import { gameRow, playerRows } from './projections.ts'
import { quotaOf, type GameQuota } from './quotas.ts'
import { upsertGames, upsertPlayers } from './upserts.ts'

/**
 * One statement, so one round trip and no lock that outlives it. A game's events, players and jobs
 * are written only if its revision is still the one that the change was decided on.
 */
const GAMES_AND_EVENTS = `
  with won as (${upsertGames('$1', ['source', 'derived'])}
  ), appended as (
    insert into events
    select * from json_populate_recordset(null::events, $2::text::json)
    where game_id in (select id from won)
  )`

const PLAYERS_AND_JOBS = `
  , projected as (${upsertPlayers('$3')}
  ), planned as (
    insert into jobs (kind, key, payload, due_at, owner, planned_at)
    select kind, key, payload, due_at, owner, planned_at
    from json_to_recordset($4::text::json)
      as job (game_id uuid, kind text, key text, payload json, due_at timestamptz,
        owner uuid, planned_at timestamptz)
    where game_id in (select id from won)
    on conflict (kind, key) do update set
      payload = excluded.payload, due_at = excluded.due_at, attempts = 0, lease = null,
      owner = excluded.owner, planned_at = excluded.planned_at
  )`

/** Most moves change no player and plan no job, and PostgreSQL sets up even a part without rows. */
const SHORT = `${GAMES_AND_EVENTS} select id from won`
const WHOLE = `${GAMES_AND_EVENTS} ${PLAYERS_AND_JOBS} select id from won`

export interface Commit {
  readonly change: Change
  readonly jobs: readonly NewJob[]
}

/** Resolves to whether a change won its race. Under load, several games share one commit. */
export function committer(database: Database): (commit: Commit) => Promise<boolean> {
  const commitAlone = async (commit: Commit): Promise<boolean> =>
    (await commitAll(database, [commit])).every(Boolean)
  const commitShared = batched<Commit, boolean>(
    (commits) =>
      commitAll(database, commits).catch((error: unknown) => {
        if (error instanceof DatabaseAway || commits.length === 1) throw error
        // One game's fault must not fail the others.
        return commits.map(commitAlone)
      }),
    { lanes: database.kind === 'embedded' ? 1 : 2, size: 64 },
  )
  return (commit) => {
    const quota = quotaOf(commit.change)
    return quota ? within(quota, database.db, (trx) => commitIn(trx, commit)) : commitShared(commit)
  }
}

/** Stores a change and the new game that it leads to, both or neither. Resolves to which it was. */
export function commitPair({ db }: Database, first: Commit, opening: Commit): Promise<boolean> {
  async function both(trx: Db): Promise<boolean> {
    if (!(await commitIn(trx, first))) return false
    if (await commitIn(trx, opening)) return true
    throw new Error(`The id of the new game ${idOf(opening)} is taken`)
  }
  const quota = quotaOf(opening.change)
  return quota ? within(quota, db, both) : db.transaction().execute(both)
}

function within(quota: GameQuota, db: Db, write: (trx: Db) => Promise<boolean>): Promise<boolean> {
  return exclusively(db, `games of ${quota.user}`, async (trx) => {
    await quota.require(trx)
    return write(trx)
  })
}

async function commitIn(trx: Db, commit: Commit): Promise<boolean> {
  const { rows } = await trx.executeQuery(CompiledQuery.raw(...statementOf([commit])))
  return rows.length > 0
}

async function commitAll(database: Database, commits: readonly Commit[]): Promise<boolean[]> {
  const rows = await database.query<{ id: string }>(...statementOf(commits))
  const won = new Set(rows.map(({ id }) => id))
  return commits.map((commit) => won.has(idOf(commit)))
}

function statementOf(commits: readonly Commit[]): [text: string, parameters: string[]] {
  // Servers that lock rows in one order cannot deadlock.
  const sorted = commits.toSorted((a, b) => (idOf(a) < idOf(b) ? -1 : 1))
  const all = [game, events, players, jobs].map((rows) => JSON.stringify(sorted.flatMap(rows)))
  return all.slice(2).every((rows) => rows === '[]') ? [SHORT, all.slice(0, 2)] : [WHOLE, all]
}

function idOf({ change }: Commit): string {
  return change.after.table.id
}

function game({ change }: Commit): object[] {
  const { table, revision, guests, repeats } = change.after
  return [{ id: table.id, revision, guests, repeats, ...gameRow(table) }]
}

function events({ change: { before, after, events, now } }: Commit): object[] {
  const first = (before?.table.version ?? 0) + 1
  const at = iso(now)
  return events.map(({ type, ...data }, n) => ({
    game_id: after.table.id,
    version: first + n,
    at,
    schema: EVENT_SCHEMAS[type],
    type,
    data,
  }))
}

function players({ change }: Commit): object[] {
  if (hasSamePeople(change)) return []
  const { table } = change.after
  return playerRows(table).map((row) => ({ game_id: table.id, ...row }))
}

function jobs({ change: { after, now }, jobs }: Commit): object[] {
  return jobs.map(({ kind, key, payload = {}, dueAt, owner }) => ({
    game_id: after.table.id,
    kind,
    key,
    payload,
    due_at: iso(dueAt),
    owner,
    planned_at: iso(now),
  }))
}
