import type { Settings } from '../settings.ts'
import type { Database } from './database.ts'
import { migrate } from './migrate.ts'

/** Opens the database, and brings its schema up to date. */
export async function openDatabase(settings: Settings): Promise<Database> {
  const database = await openAsItIs(settings)
  try {
    await migrate(database)
    return database
  } catch (error) {
    await database.close()
    throw error
  }
}

/** Only the driver in use is loaded. */
export async function openAsItIs(settings: Settings): Promise<Database> {
  const { DATABASE_URL, DATABASE_LISTEN_URL, DATA_DIR } = settings
  return DATABASE_URL
    ? (await import('./postgres.ts')).openPostgres(DATABASE_URL, DATABASE_LISTEN_URL)
    : (await import('./embedded.ts')).openEmbedded(DATA_DIR)
}
