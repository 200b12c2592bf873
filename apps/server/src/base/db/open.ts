import type { Settings } from '../settings.ts'
import type { Database } from './database.ts'
import { UnusedDatabase } from './errors.ts'
import { isUsed } from './fitness.ts'
import { migrate } from './migrate.ts'
import { inSession } from './session.ts'

interface Opening {
  /** Refuses a database that no server has used, and makes nothing: a setting is likely wrong. */
  readonly used?: boolean
  /** Hears why DATABASE_LISTEN_URL does not connect. It is tried again for as long as it takes. */
  readonly onDeaf?: (error: unknown) => void
}

/** Opens the database, and brings its schema up to date. */
export async function openDatabase(settings: Settings, opening?: Opening): Promise<Database> {
  return closeUnless(await openAsItIs(settings, opening), migrate)
}

/** Only the driver in use is loaded. */
export async function openAsItIs(
  { DATABASE_URL, DATABASE_LISTEN_URL, DATA_DIR }: Settings,
  { used = false, onDeaf }: Opening = {},
): Promise<Database> {
  const database = await (DATABASE_URL
    ? (await import('./postgres.ts')).openPostgres(DATABASE_URL, DATABASE_LISTEN_URL, onDeaf)
    : (await import('./embedded.ts')).openEmbedded(DATA_DIR, { create: !used }))
  return closeUnless(database, async () => {
    if (used && !(await inSession(database, isUsed)))
      throw new UnusedDatabase(DATABASE_URL ? 'at DATABASE_URL' : `in ${DATA_DIR}`)
  })
}

async function closeUnless(
  database: Database,
  step: (database: Database) => Promise<void>,
): Promise<Database> {
  try {
    await step(database)
    return database
  } catch (error) {
    await database.close()
    throw error
  }
}
