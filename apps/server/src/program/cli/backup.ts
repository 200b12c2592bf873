import { randomBytes } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { access, constants, copyFile, open, rename, rm, stat } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { makeLog } from '../app/log.ts'
import { FolderLocked } from '../../base/db/lock.ts'
import { openAsItIs } from '../../base/db/open.ts'
import { readSettings } from '../../base/settings.ts'
import { backupTo } from './backup-to.ts'
import { environment } from './environment.ts'
import { Failure } from './failure.ts'
import { callHolder } from './host-socket.ts'
import { PIPE, withSpool } from './spool.ts'
import { withTerminal, type Terminal } from './terminal.ts'

export function backup(file: string): Promise<void> {
  return withTerminal(async (terminal) => {
    if (file !== PIPE) return terminal.print(await writeWhole(file, terminal))
    if (process.stdout.isTTY)
      throw new Failure('A backup is not for a screen. Redirect it to a file.')
    await withSpool(async (spool) => {
      await writeWhole(spool, terminal)
      await pipeline(createReadStream(spool), process.stdout, { signal: terminal.signal })
    })
  })
}

/** The file appears whole or not at all, so a failed run leaves the last backup in its place. */
async function writeWhole(file: string, terminal: Terminal): Promise<string> {
  await requireWritable(file)
  const draft = resolve(`${file}.${randomBytes(4).toString('hex')}.part`)
  let contents = ''
  try {
    await writeDraft(draft, { ...terminal, print: (line) => (contents = line) })
    await sync(draft, 'r+')
    await rename(draft, file)
    // Windows syncs only what is open for writing, so no folder.
    await sync(dirname(draft), 'r').catch(() => undefined)
  } finally {
    await rm(draft, { force: true })
  }
  return `Backed up ${contents} to ${file}.`
}

/** Migrates nothing, so that a new release can back up what an old one still serves. */
async function writeDraft(draft: string, terminal: Terminal): Promise<void> {
  const settings = readSettings(environment())
  try {
    const database = await openAsItIs(settings, { used: true })
    const parts = { database, settings, log: makeLog('error') }
    await backupTo(parts, { file: draft }, terminal).finally(() => database.close())
  } catch (error) {
    if (!(error instanceof FolderLocked)) throw error
    // A confined server can write only to its own folder.
    const file = resolve(settings.DATA_DIR, `backup.${randomBytes(4).toString('hex')}.part`)
    try {
      await callHolder(error, { name: 'backup', args: { file } }, terminal)
      await rename(file, draft).catch(() => copyFile(file, draft, constants.COPYFILE_EXCL))
    } finally {
      await rm(file, { force: true })
    }
  }
}

async function requireWritable(file: string): Promise<void> {
  const there = await stat(file).catch(() => null)
  if (there && !there.isFile())
    throw new Failure(`${file} is not a plain file. Name a file to write.`)
  await access(`${dirname(file)}/`, constants.W_OK).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Failure(
      `${file} cannot be written (${code}). Name a file in a folder that you can write to.`,
    )
  })
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags)
  await handle.sync().finally(() => handle.close())
}
