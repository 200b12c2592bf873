import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** In place of a file's name, for standard input or output. */
export const PIPE = '-'

/** A backup in a pipe goes by way of a private file, so that no database waits for the pipe. */
export async function withSpool(work: (file: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'nobunaga-'))
  await work(join(folder, 'piped-backup')).finally(() => rm(folder, { recursive: true }))
}
