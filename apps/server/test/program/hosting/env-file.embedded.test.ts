import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { nobunaga, PROGRAM } from '../../support/process.ts'

const folder = mkdtempSync(join(tmpdir(), 'nobunaga-env-'))
afterAll(() => rmSync(folder, { recursive: true }))
const SETTINGS = `DATA_DIR=new\\信長 games\r\n  \r\n  # For friends\r\nMAIL_FROM='Nobunaga <play@example.org>'\r\nSMTP_URL=smtp://127.0.0.1:1\r\n`

/** Its refusal names the folder that it was given. */
async function verify(file: Buffer, env = {}) {
  writeFileSync(join(folder, '.env'), file)
  return (await nobunaga(['verify'], env, PROGRAM, folder)).stderr
}

test.each(['utf8', 'utf16le'] as const)(
  '.env is read as Windows writes it, in %s',
  async (encoding) => {
    expect(await verify(Buffer.from(`\uFEFF${SETTINGS}`, encoding))).toContain(
      'in new\\信長 games. ',
    )
  },
)

test('a real variable wins, even an empty one', async () => {
  const file = Buffer.from(`PORT=eighty\n${SETTINGS}`)
  expect(await verify(file, { DATA_DIR: 'real', PORT: '' })).toContain('in real. ')
})
