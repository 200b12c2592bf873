import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { LogEntry, type LogMark } from '../../people/accounts/log.ts'
import { BackupRefused } from './backup-file.ts'

export interface LogSources {
  /** This machine's `ACCOUNT_LOG`. */
  readonly own: string
  /** Logs that the host vouches for. */
  readonly named: readonly string[]
  /** The host knows that the backup's own log is not here. */
  readonly withoutLog: boolean
}

export interface Logs {
  readonly files: readonly string[]
  readonly entries: readonly LogEntry[]
}

/** Reads every log within reach. Refuses if the backup's own is missing, and the host does not know. */
export async function gatherLogs(sources: LogSources, mark: LogMark | undefined): Promise<Logs> {
  const { own, named, withoutLog } = sources
  const usual = [own, ...(mark ? [mark.file] : [])].filter((file) => existsSync(file))
  const files = [...new Set([...usual, ...named].map((file) => resolve(file)))]
  const logs = await Promise.all(files.map(readLog))
  // A failed export must not pass for a log in which nothing happened.
  const blank = named.find((file) => logs[files.indexOf(resolve(file))]?.length === 0)
  if (blank)
    throw new BackupRefused(
      `${blank} holds no entry of an account log. Name that log, or the server's own as plain lines. If no one was erased or banned, use --without-log.`,
    )
  const entries = logs.flat()
  if (mark && named.length === 0 && !withoutLog && !entries.some(({ id }) => id === mark.id))
    throw new BackupRefused(
      `This backup's account log is not here, so accounts that were erased or banned since would come back. It was ${mark.file} where the backup was taken. Name a copy with --log FILE. If it is lost, or no server has run since the backup, add --without-log.`,
    )
  return { files, entries }
}

async function readLog(file: string): Promise<LogEntry[]> {
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new BackupRefused(`${file} cannot be read (${code}). Check its name and its owner.`)
  })
  return parseLog(legacyHookDecode(bytes), file)
}

/** Takes the server's whole log too, with whatever `journalctl` or Docker puts before each line. */
export function parseLog(text: string, file: string): LogEntry[] {
  return text.split(/\r\n?|\n/).flatMap((line, n) => {
    if (!/"act"/i.test(line)) return []
    const { data } = LogEntry.safeParse(jsonIn(line))
    if (data) return [data]
    throw new BackupRefused(
      `Line ${n + 1} of ${file} is damaged. Mend or delete it: an entry is a line of JSON with "act", "id" and "at".`,
    )
  })
}

function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line.slice(line.indexOf('{')))
  } catch {
    return undefined
  }
}
