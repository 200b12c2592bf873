import type { LogMark } from '../../people/accounts/log.ts'
import { ownTables, withColumns, type TableShape } from '../../base/db/catalogue.ts'
import type { Database } from '../../base/db/database.ts'
import { appliedMigrations } from '../../base/db/migrate.ts'
import { inSession, runAll, select } from '../../base/db/session.ts'
import { VERSION } from '../../base/version.ts'
import { FORMAT, writeSealed } from './backup-file.ts'

/** A backup's first line. The rows of each table follow, as `COPY` text that ends in `\.`. */
export interface Manifest {
  readonly format: typeof FORMAT
  readonly version: 1
  readonly release: string
  readonly takenAt: string
  readonly users: number
  readonly games: number
  readonly migrations: string[]
  readonly tables: readonly TableShape[]
  readonly accountLog?: LogMark
}

export const END_OF_TABLE = Buffer.from('\\.\n')

/** So that the text means the same to every database, and a long copy is not cut off. */
export const COPY_SETTINGS = [
  `set local timezone = 'UTC'`,
  `set local datestyle = 'ISO'`,
  'set local extra_float_digits = 3',
  'set local statement_timeout = 0',
  'set local idle_in_transaction_session_timeout = 0',
]

export const HEADCOUNT = `
  select (select count(*)::integer from users) as users, (select count(*)::integer from games) as games`

/** Writes every table as it was at one moment. `report` may throw, to stop it. */
export function writeBackup(
  database: Database,
  file: string,
  report: (state: string) => void,
  accountLog?: LogMark,
): Promise<Manifest> {
  return inSession(database, async (session) => {
    await runAll(session, ['begin isolation level repeatable read read only', ...COPY_SETTINGS])
    const tables = await ownTables(session)
    const migrations = await appliedMigrations(session)
    const [{ users, games } = { users: 0, games: 0 }] = await select<Manifest>(session, HEADCOUNT)
    const takenAt = new Date().toISOString()
    const manifest: Manifest = {
      format: FORMAT,
      version: 1,
      release: VERSION,
      takenAt,
      users,
      games,
      migrations,
      tables,
      accountLog,
    }

    report(`Backing up ${tables.length} tables`)
    const contents = await session.copyOut(tables.map(withColumns))
    async function* text(): AsyncGenerator<Buffer> {
      yield Buffer.from(`${JSON.stringify(manifest)}\n`)
      let bytes = 0
      for (const [n, rows] of contents.entries()) {
        const table = `table ${n + 1} of ${tables.length} (${tables[n]?.name})`
        for await (const chunk of rows) {
          bytes += chunk.length
          report(`Backing up ${table}: ${Math.round(bytes / 1e6)} MB read`)
          yield chunk
        }
        yield END_OF_TABLE
      }
    }
    await writeSealed(file, text())
    return manifest
  })
}
