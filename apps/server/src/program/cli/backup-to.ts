import { markBackup } from '../../people/accounts/log.ts'
import type { Context } from '../../base/context.ts'
import { writeBackup, type Manifest } from '../hosting/backup.ts'
import { counted, type Terminal } from './terminal.ts'

/** The part of `backup` that runs where the database is open. */
export async function backupTo(
  { database, settings, log }: Pick<Context, 'database' | 'settings' | 'log'>,
  { file }: { file: string },
  terminal: Terminal,
): Promise<void> {
  // A backup without a mark is far better than none.
  const mark = await markBackup(settings.ACCOUNT_LOG).catch((err: unknown) => {
    log.error({ err }, 'ACCOUNT_LOG cannot be written, so a restore would not know of erasures')
    return undefined
  })
  const manifest = await writeBackup(database, file, reporter(terminal), mark)
  terminal.print(contents(manifest))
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
