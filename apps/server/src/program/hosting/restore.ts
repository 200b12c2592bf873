import { counterResets, keysAndIndexes, ownTables, withColumns } from '../../base/db/catalogue.ts'
import type { Database } from '../../base/db/database.ts'
import { isUsed } from '../../base/db/fitness.ts'
import {
  appliedMigrations,
  applyMigrations,
  beginSchemaChange,
  NewerDatabase,
  requireKnown,
} from '../../base/db/migrate.ts'
import { inSession, runAll, select, type Session } from '../../base/db/session.ts'
import { gatherLogs, type LogSources } from './account-logs.ts'
import { BackupRefused, checkSeal, damaged, unpack } from './backup-file.ts'
import { BackupText } from './backup-text.ts'
import { COPY_SETTINGS, HEADCOUNT, type Manifest } from './backup.ts'
import { markToRedo, type Redone } from './redo.ts'

export interface Restored {
  readonly manifest: Manifest
  /** The account logs that were read. */
  readonly logs: readonly string[]
  readonly redone: Redone
}

/**
 * Reads a backup into the schema that it was taken from, and migrates that forward, all in one
 * transaction. The database is not opened for a file that is not whole. `report` may throw, to stop.
 * The erasures and bans of the account logs are only marked: `redoMarked` carries them out.
 */
export async function restoreBackup(
  file: string,
  open: () => Promise<Database>,
  report: (state: string) => void,
  sources: LogSources,
): Promise<Restored> {
  const percent = (doing: string) => (share: number) =>
    report(`${doing}: ${Math.floor(share * 100)}%`)
  const length = await checkSeal(file, percent('Checking the file'))
  const text = new BackupText(
    unpack(file, length, percent('Restoring')),
    damaged(file, 'it ends early'),
  )
  try {
    const manifest = JSON.parse(await text.line()) as Manifest
    if (manifest.version !== 1)
      throw new NewerDatabase([`format ${String(manifest.version)}`], 'backup')
    requireKnown(manifest.migrations, 'backup')
    const { files: logs, entries } = await gatherLogs(sources, manifest.accountLog)

    const database = await open()
    return await inSession(database, async (session) => {
      await beginSchemaChange(session)
      await runAll(session, [
        ...COPY_SETTINGS,
        `set local maintenance_work_mem = '${SORT_MEMORY[database.kind]}'`,
      ])
      await clear(session)
      await applyMigrations(session, manifest.migrations)
      if (!(await fill(session, manifest, text, report)))
        throw damaged(file, 'its tables are not those of its release')
      await applyMigrations(session)
      const redone = await markToRedo(session, entries)
      report('Committing')
      await runAll(session, ['commit'])
      return { manifest, logs, redone }
    }).finally(() => database.close())
  } catch (error) {
    // SQLSTATE for bad data and broken constraints, and zlib's own complaints.
    const { code = '', message } = error as NodeJS.ErrnoException
    throw /^(2[23]...|Z_.*)$/.test(code) ? damaged(file, message) : error
  } finally {
    await text.close()
  }
}

const SORT_MEMORY = { embedded: '32MB', postgres: '256MB' }

/** A server that has only been started leaves tables and keys, which give way to the backup's. */
async function clear(session: Session): Promise<void> {
  if (!(await isUsed(session))) return
  const names = (await ownTables(session)).map(({ name }) => name)
  await requireUnused(session)
  // Asked again under the lock, which would have stopped the games of a database in use.
  await runAll(session, ['lock table users, games'])
  await requireUnused(session)
  await appliedMigrations(session)
  await runAll(session, [`drop table migrations, ${names.join(', ')}`])
}

async function requireUnused(session: Session): Promise<void> {
  const [held] = await select<Manifest>(session, HEADCOUNT)
  if (held?.users || held?.games)
    throw new BackupRefused(
      `The database is not empty (users: ${held.users}, games: ${held.games}). Set DATABASE_URL or DATA_DIR to an empty one.`,
    )
}

/** Resolves to whether the text fitted the tables. */
async function fill(
  session: Session,
  manifest: Manifest,
  text: BackupText,
  report: (state: string) => void,
): Promise<boolean> {
  const tables = await ownTables(session)
  // Building an index once is many times quicker than adding to it row by row.
  const keys = await keysAndIndexes(session)
  await runAll(session, keys.map(({ drop }) => drop).toReversed())
  for (const { name, columns } of manifest.tables) {
    const table = tables.find((own) => own.name === name)
    if (!table || columns.toSorted().join() !== table.columns.toSorted().join()) return false
    await runAll(session, [`truncate ${table.name}`])
    await session.copyIn(withColumns({ name, columns }), text.rows())
  }
  if (tables.length !== manifest.tables.length || !(await text.isSpent())) return false

  for (const [n, { name, make }] of keys.entries()) {
    report(`Building index ${n + 1} of ${keys.length} (${name})`)
    await runAll(session, [make])
  }
  await runAll(session, [
    ...(await counterResets(session)),
    ...tables.map(({ name }) => `analyze ${name}`),
  ])
  return true
}
