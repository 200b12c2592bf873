import type { Settings } from '../settings.ts'
import type { Database } from './database.ts'
import { migrate } from './migrate.ts'

/** Opens the database, and brings its schema up to date. Only the driver in use is loaded. */
export async function openDatabase(settings: Settings): Promise<Database> {
  const { DATABASE_URL, DATABASE_LISTEN_URL, DATA_DIR } = settings
  const database = DATABASE_URL
    ? await (await import('./postgres.ts')).openPostgres(DATABASE_URL, DATABASE_LISTEN_URL)
    : await (await import('./embedded.ts')).openEmbedded(DATA_DIR)
  try {
    await migrate(database.db)
    return database
  } catch (error) {
    await database.close()
    throw error
  }
}
