import type { Database } from '../db/database.ts'
import { writeBackup, type Manifest } from '../hosting/backup.ts'
import { counted, type Terminal } from './terminal.ts'

/** The part of `backup` that runs where the database is open. */
export async function backupTo(
  { database }: { database: Database },
  { file }: { file: string },
  terminal: Terminal,
): Promise<void> {
  terminal.print(contents(await writeBackup(database, file, reporter(terminal))))
}

export function contents({ users, games }: Manifest): string {
  return `${counted(users, 'user')} and ${counted(games, 'game')}`
}

/** Shows progress, and ends the work if it is interrupted. */
export function reporter(terminal: Terminal): (state: string) => void {
  return (state) => {
    terminal.signal.throwIfAborted()
    terminal.progress(state)
  }
}
