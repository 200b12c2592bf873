import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import type { GameRecord } from '@nobunaga/engine'
import { LIMITS, Refusal } from '@nobunaga/protocol'
import { readRecord } from '@nobunaga/record'

const UNREADABLE: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'there is no such file.',
  EISDIR: 'this is a folder. Name the files in it.',
  EACCES: 'this user may not read it.',
}

/** Prints what `report` makes of each file. A bad one fails the command, and the rest still go on. */
export async function reportOnRecords(
  files: readonly string[],
  report: (record: GameRecord, file: string) => string,
): Promise<void> {
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => process.exit())
  for (const file of files) {
    try {
      console.log(report(readRecord(await read(file)), file))
    } catch (error) {
      const { syscall, code = '', message } = error as NodeJS.ErrnoException
      if (!(error instanceof Refusal) && !syscall) throw error
      console.error(`${file}: ${UNREADABLE[code] ?? message}`)
      process.exitCode = 1
    }
  }
}

/** One byte past the limit is enough to refuse a file. */
function read(file: string): Promise<Buffer> {
  return buffer(createReadStream(file, { end: LIMITS.recordBytes, ...(file === '-' && { fd: 0 }) }))
}
