import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { open } from 'node:fs/promises'
import { pipeline as connect } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { constants, createGunzip, createGzip, gunzipSync, gzipSync } from 'node:zlib'

/*
 * A backup is gzipped text. A second gzip member, the seal, ends the file and holds the SHA-256 of
 * the first. So `zcat` reads a backup, and damage is found without unpacking it.
 */

/** Its message has the cause and the cure. */
export class BackupRefused extends Error {}

export const FORMAT = 'nobunaga-backup'

const CHUNK = 1 << 20
/** zlib writes the system's name here, which must not change the seal. */
const SEAL_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff])
const SEAL_BYTES = sealOf('0'.repeat(64)).length

function sealOf(sha256: string): Buffer {
  const member = gzipSync(`${JSON.stringify({ sha256 })}\n`, { level: 0 })
  return Buffer.concat([SEAL_HEADER, member.subarray(SEAL_HEADER.length)])
}

/** Only its owner may read the file, which holds addresses and keys. */
export async function writeSealed(file: string, text: AsyncIterable<Buffer>): Promise<void> {
  const handle = await open(file, 'wx', 0o600)
  try {
    const hash = createHash('sha256')
    const gzip = createGzip({ level: 1, chunkSize: CHUNK, highWaterMark: 4 * CHUNK } as object)
    await pipeline(gather(text), gzip, async (packed: AsyncIterable<Buffer>) => {
      for await (const chunk of packed) {
        hash.update(chunk)
        await handle.writeFile(chunk)
      }
    })
    await handle.writeFile(sealOf(hash.digest('hex')))
  } finally {
    await handle.close()
  }
}

/** Each chunk costs a trip to the thread that compresses. */
async function* gather(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const held: Buffer[] = []
  let bytes = 0
  for await (const chunk of chunks) {
    held.push(chunk)
    bytes += chunk.length
    if (bytes < CHUNK) continue
    yield Buffer.concat(held.splice(0))
    bytes = 0
  }
  yield Buffer.concat(held)
}

/** Refuses a file that is no backup, or not whole. Resolves to the length of its first member. */
export async function checkSeal(file: string, onShare: (share: number) => void): Promise<number> {
  const handle = await open(file)
  try {
    const bytesAt = async (position: number, length: number): Promise<Buffer> => {
      const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, position)
      return buffer.subarray(0, bytesRead)
    }
    const length = Math.max((await handle.stat()).size - SEAL_BYTES, 0)
    const seal = await bytesAt(length, SEAL_BYTES)
    const sealed = length > 0 && seal.subarray(0, SEAL_HEADER.length).equals(SEAL_HEADER)
    if (!sealed && !beginsAsBackup(await bytesAt(0, 4096)))
      throw new BackupRefused(`${file} is not a backup. Name a file that "nobunaga backup" wrote.`)
    if (!sealed)
      throw new BackupRefused(`${file} is cut short. Copy it again, or use another backup.`)

    const hash = createHash('sha256')
    for await (const chunk of readPacked(file, length, onShare)) hash.update(chunk)
    if (!seal.equals(sealOf(hash.digest('hex')))) throw damaged(file, 'its checksum is wrong')
    return length
  } finally {
    await handle.close()
  }
}

export function damaged(file: string, how: string): BackupRefused {
  return new BackupRefused(`${file} is damaged: ${how}. Copy it again, or use another backup.`)
}

export function unpack(
  file: string,
  length: number,
  onShare: (share: number) => void,
): AsyncIterable<Buffer, undefined> {
  // An error reaches whoever reads the result.
  return connect(
    readPacked(file, length, onShare),
    createGunzip({ chunkSize: CHUNK }),
    () => undefined,
  )
}

async function* readPacked(
  file: string,
  length: number,
  onShare: (share: number) => void,
): AsyncGenerator<Buffer> {
  const stream = createReadStream(file, { end: length - 1, highWaterMark: CHUNK / 4 })
  for await (const chunk of stream) {
    onShare(stream.bytesRead / length)
    yield chunk
  }
}

function beginsAsBackup(start: Buffer): boolean {
  try {
    const text = gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }).toString()
    const due = `{"format":"${FORMAT}"`
    return start.length > 0 && due.startsWith(text.slice(0, due.length))
  } catch {
    return false
  }
}
