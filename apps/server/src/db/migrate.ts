import { sql } from 'kysely'
import type { Db } from './database.ts'
import { MIGRATIONS } from './migrations/index.ts'

export class NewerDatabase extends Error {
  constructor(unknown: readonly string[]) {
    super(`The database was written by a newer release (it has ${unknown.join(', ')})`)
  }
}

/**
 * Applies what is missing, all or nothing. Kysely's own migrator takes a connection-level lock,
 * which a pooler in transaction mode breaks.
 */
export async function migrate(db: Db): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await sql`select pg_advisory_xact_lock(1582)`.execute(trx)
    await sql`create table if not exists migrations (name text primary key)`.execute(trx)
    const applied = (await trx.selectFrom('migrations').select('name').execute()).map(
      (row) => row.name,
    )
    const unknown = applied.filter((name) => !(name in MIGRATIONS))
    if (unknown.length > 0) throw new NewerDatabase(unknown)

    for (const [name, statements] of Object.entries(MIGRATIONS)) {
      if (applied.includes(name)) continue
      for (const statement of statements) await sql.raw(statement).execute(trx)
      await trx.insertInto('migrations').values({ name }).execute()
    }
  })
}
