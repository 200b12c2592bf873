import { openAsItIs } from '../../src/base/db/open.ts'
import { readSettings } from '../../src/base/settings.ts'
import type { Database } from '../../src/base/db/database.ts'

/** Opens a database that no server holds, without migrating it. */
export async function withDatabase<T>(
  env: Record<string, string>,
  work: (database: Database) => Promise<T>,
) {
  const database = await openAsItIs(readSettings(env))
  return work(database).finally(() => database.close())
}

/** Every row of every table and every index, found without the help of the code that backs up. */
export async function dump(database: Database) {
  const tables = await database.query<{ name: string }>(
    `select tablename as name from pg_tables where schemaname = 'public' order by 1`,
  )
  const rows: Record<string, string[]> = {}
  await database.query(`set timezone = 'UTC'`)
  for (const { name } of tables) {
    const all = await database.query<{ row: string }>(
      `select to_json(t)::text as row from ${name} t`,
    )
    rows[name] = all.map(({ row }) => row).sort()
  }
  const keys = await database.query<{ key: string }>(
    `select indexdef as key from pg_indexes where schemaname = 'public'
     union all select conname || ' ' || pg_get_constraintdef(oid) from pg_constraint
     where connamespace = 'public'::regnamespace and contype <> 'n'`,
  )
  return { rows, keys: keys.map(({ key }) => key).sort() }
}
