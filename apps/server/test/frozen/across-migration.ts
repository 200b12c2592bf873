import { onTestFinished } from 'vitest'
import type { Database } from '../../src/base/db/database.ts'
import { applyMigrations } from '../../src/base/db/migrate.ts'
import { MIGRATIONS } from '../../src/base/db/migrations/index.ts'
import { openAsItIs } from '../../src/base/db/open.ts'
import { inSession } from '../../src/base/db/session.ts'
import { readSettings } from '../../src/base/settings.ts'
import { freshDatabase, removeDatabase } from '../support/server.ts'

type Query = Database['query']

/** Lets `store` write rows to the schema as it was before a migration, and then applies that one. */
export async function acrossMigration(name: string, store: (query: Query) => Promise<void>) {
  const env = await freshDatabase()
  const database = await openAsItIs(readSettings(env))
  onTestFinished(async () => {
    await database.close()
    removeDatabase(env)
  })
  const earlier = Object.keys(MIGRATIONS).filter((other) => other < name)
  await inSession(database, (session) => applyMigrations(session, earlier))
  await store(database.query)
  await inSession(database, (session) => applyMigrations(session, [name]))
  return database.query
}
