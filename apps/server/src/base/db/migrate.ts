import type { Database } from './database.ts'
import { refuseForeignTables, requireFit } from './fitness.ts'
import { MIGRATIONS } from './migrations/index.ts'
import { inSession, runAll, select, type Session } from './session.ts'

export class NewerDatabase extends Error {
  constructor(unknown: readonly string[], what = 'database') {
    super(`The ${what} was written by a newer release (it has ${unknown.join(', ')})`)
  }
}

/** Applies what is missing, all or nothing. */
export function migrate(database: Database): Promise<void> {
  return inSession(database, async (session) => {
    await beginSchemaChange(session)
    await refuseForeignTables(session)
    await applyMigrations(session)
    await runAll(session, ['commit'])
  })
}

/** Kysely's own migrator takes a connection-level lock, which a pooler in transaction mode breaks. */
export async function beginSchemaChange(session: Session): Promise<void> {
  await runAll(session, [
    // At a stricter level, a server that waited for the lock would not see what the first has made.
    'begin isolation level read committed',
    'set local statement_timeout = 0',
    // A server that froze here would keep every other from starting.
    `set local idle_in_transaction_session_timeout = '60s'`,
    'select pg_advisory_xact_lock(1582)',
  ])
  await requireFit(session)
}

export async function applyMigrations(
  session: Session,
  wanted = Object.keys(MIGRATIONS),
): Promise<void> {
  await runAll(session, ['create table if not exists migrations (name text primary key)'])
  const applied = await appliedMigrations(session)
  for (const [name, statements] of Object.entries(MIGRATIONS)) {
    if (applied.includes(name) || !wanted.includes(name)) continue
    await runAll(session, statements)
    await session.run('insert into migrations values ($1)', [name])
  }
}

export async function appliedMigrations(session: Session): Promise<string[]> {
  const rows = await select<{ name: string }>(session, 'select name from migrations order by name')
  return requireKnown(rows.map(({ name }) => name))
}

export function requireKnown(migrations: string[], what?: string): string[] {
  const unknown = migrations.filter((name) => !Object.hasOwn(MIGRATIONS, name))
  if (unknown.length > 0) throw new NewerDatabase(unknown, what)
  return migrations
}
