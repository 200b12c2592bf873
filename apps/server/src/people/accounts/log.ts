import { randomUUID } from 'node:crypto'
import { appendFile, mkdir } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { z } from 'zod'
import type { Context } from '../../base/context.ts'

/*
 * The account log lies outside the database, and outlives it. It tells a restore who was erased or
 * banned after the backup. It holds ids and instants alone.
 */

/** `id` is an account's, or for `backed-up` the mark of that backup. */
export const LogEntry = z.object({
  act: z.enum(['erased', 'banned', 'unbanned', 'backed-up']),
  id: z.guid().toLowerCase(),
  at: z.iso.datetime({ offset: true }),
})
export type LogEntry = z.infer<typeof LogEntry>

/** Where a backup has left its mark, by which a restore knows that it has the right log. */
export interface LogMark {
  readonly file: string
  readonly id: string
}

/** Call it after the commit. The server's own log gets the line too, as it may leave the machine. */
export async function logAct(
  { settings, clock, log }: Context,
  act: Exclude<LogEntry['act'], 'backed-up'>,
  id: string,
): Promise<void> {
  const entry = { act, id, at: new Date(clock.now()).toISOString() }
  log.info(entry, `An account was ${act}`)
  await append(settings.ACCOUNT_LOG, entry).catch((err: unknown) =>
    log.error({ ...entry, err }, 'ACCOUNT_LOG cannot be written. Keep this line for a restore'),
  )
}

export async function markBackup(file: string): Promise<LogMark> {
  const id = randomUUID()
  await append(file, { act: 'backed-up', id, at: new Date().toISOString() })
  return { file: resolve(file), id }
}

/** One write, so that the lines of several processes do not mix. */
async function append(file: string, entry: LogEntry): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 })
  const options = { mode: 0o600, flush: true }
  await appendFile(file, `${JSON.stringify(entry)}\n`, options)
}
