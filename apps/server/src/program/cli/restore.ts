import { createWriteStream } from 'node:fs'
import { access, constants, stat } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import type { Database } from '../../base/db/database.ts'
import { openAsItIs } from '../../base/db/open.ts'
import { restoreBackup, type Restored } from '../hosting/restore.ts'
import { readSettings } from '../../base/settings.ts'
import { contents, reporter } from './backup-to.ts'
import { environment } from './environment.ts'
import { Failure } from './failure.ts'
import { withServices } from './host.ts'
import { redoMarked } from './redo.ts'
import { PIPE, withSpool } from './spool.ts'
import { counted, withTerminal, type Terminal } from './terminal.ts'

interface Options {
  readonly log?: readonly string[]
  readonly withoutLog?: boolean
}

export function restore(file: string, options: Options): Promise<void> {
  return withTerminal((terminal) =>
    file === PIPE
      ? withSpool(async (spool) => {
          await pipeline(process.stdin, createWriteStream(spool), { signal: terminal.signal })
          await restoreFrom(spool, options, terminal)
        })
      : restoreFrom(file, options, terminal),
  )
}

async function restoreFrom(
  file: string,
  { log: named = [], withoutLog = false }: Options,
  terminal: Terminal,
): Promise<void> {
  const settings = readSettings(environment())
  await access(file, constants.R_OK).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Failure(`${file} cannot be read (${code}). Check its name and its owner.`)
  })
  if (!(await stat(file)).isFile()) throw new Failure(`${file} is not a plain file. Name a backup.`)

  const sources = { own: settings.ACCOUNT_LOG, named, withoutLog }
  const open = (): Promise<Database> => openAsItIs(settings)
  const restored = await restoreBackup(file, open, reporter(terminal), sources)
  const { manifest, redone } = restored
  if (redone.erased + redone.banned > 0) await withServices(redoMarked)

  terminal.print(`Restored ${contents(manifest)}, as they were at ${manifest.takenAt}.`)
  terminal.print(`All play since then is lost. ${ofLogs(restored)}`)
  if (settings.DATABASE_URL)
    terminal.print('Restart any server that already runs on this database.')
}

function ofLogs({ logs, redone: { erased, banned, unbanned } }: Restored): string {
  if (logs.length === 0)
    return 'No account log was read, so whoever was erased or banned since is back.'
  const acts = [counted(erased, 'erasure'), counted(banned, 'ban'), counted(unbanned, 'unban')]
  return `Applied from ${logs.join(' and ')}: ${acts.join(', ')}.`
}
