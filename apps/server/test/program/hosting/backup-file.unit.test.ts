import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import {
  BackupRefused,
  checkSeal,
  unpack,
  writeSealed,
} from '../../../src/program/hosting/backup-file.ts'
import { BackupText } from '../../../src/program/hosting/backup-text.ts'

const folder = mkdtempSync(join(tmpdir(), 'nobunaga-seal-'))
const good = join(folder, 'good')
const bad = join(folder, 'bad')
const TEXT = '{"format":"nobunaga-backup"}\n1\t信長\n\\.\n'
const quietly = () => undefined

beforeAll(() => writeSealed(good, ReadableStream.from([Buffer.from(TEXT)])))
afterAll(() => rmSync(folder, { recursive: true }))

function check(bytes: Uint8Array | string) {
  writeFileSync(bad, bytes)
  return checkSeal(bad, quietly)
}

test('a whole file gives its text back', async () => {
  expect(String(await buffer(unpack(good, await checkSeal(good, quietly), quietly)))).toBe(TEXT)
})

test('a file that is cut anywhere, changed in any byte or made longer is refused', async () => {
  const whole = readFileSync(good)
  for (let n = 0; n < whole.length; n++) {
    await expect(check(whole.subarray(0, n))).rejects.toThrow(BackupRefused)
    await expect(check(whole.with(n, whole[n]! ^ 1))).rejects.toThrow(BackupRefused)
  }
  await expect(check(Buffer.concat([whole, whole]))).rejects.toThrow('is damaged')
})

test.each(['', 'a letter', gzipSync('another archive')])(
  'other files are no backup (%#)',
  (bytes) => expect(check(bytes)).rejects.toThrow('is not a backup'),
)

test('tables are told apart wherever the chunks end', () => {
  const row = fc.constantFrom('\n', '\\\\.\n', 'a\t\\N\n', '信\\\\.\n', '.\n')
  const tables = fc.array(fc.array(row).map((rows) => rows.join('')))
  return fc.assert(
    fc.asyncProperty(tables, fc.integer({ min: 1, max: 20 }), async (contents, size) => {
      const bytes = Buffer.from(`head\n${contents.map((rows) => `${rows}\\.\n`).join('')}`)
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
        bytes.subarray(n * size, (n + 1) * size),
      )
      const text = new BackupText(ReadableStream.from(chunks), new Error('It ends early'))
      expect(await text.line()).toBe('head\n')
      for (const rows of contents) expect(String(await buffer(text.rows()))).toBe(rows)
      expect(await text.isSpent()).toBe(true)
    }),
    { seed: 1582 },
  )
})
