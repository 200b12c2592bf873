import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { migrate } from '../../../src/base/db/migrate.ts'
import { writeSealed } from '../../../src/program/hosting/backup-file.ts'
import { ok, signUp } from '../../support/client.ts'
import { dump, withDatabase } from '../../support/dump.ts'
import { nobunaga, ServerProcess } from '../../support/process.ts'
import { freshDatabase, removeDatabase, type Env } from '../../support/server.ts'
import { startGame, type TestGame } from '../../support/table.ts'
import { freshDataDir } from '../../support/template.ts'

const folder = mkdtempSync(join(tmpdir(), 'nobunaga-backups-'))
const live = join(folder, 'live')
const still = join(folder, 'still')
const made: Env[] = []
const keep = (env: Env) => (made.push(env), env)
let source: Env
let game: TestGame
let movesBefore: number

beforeAll(async () => {
  source = keep(await freshDatabase())
  const server = await ServerProcess.start({ ...source, RATE_LIMIT: 'off' })
  try {
    await signUp(server.url, '\\. 明智 "\\N" 🏯')
    game = await startGame(server.url, 3)
    movesBefore = (await game.move()).moveCount
    let taken = false
    const taking = nobunaga(['backup', live], source).finally(() => (taken = true))
    while (!taken) await (await startGame(server.url, game.players)).playUntil(() => taken)
    expect(await taking).toMatchObject({ code: 0, stderr: expect.stringContaining('Backing up') })
  } finally {
    await server.kill('SIGTERM')
  }
  expect((await nobunaga(['backup', still], source)).stdout).toMatch(
    /^Backed up 4 users and \d+ games/,
  )
})

afterAll(() => {
  made.forEach(removeDatabase)
  rmSync(folder, { recursive: true })
})

test('a backup taken while people play is of one moment, and they play on from it', async () => {
  const target = keep(await freshDatabase())
  expect(await nobunaga(['restore', live], target)).toMatchObject({ code: 0 })
  const server = await ServerProcess.start(target)
  try {
    expect(await nobunaga(['verify'], target)).toMatchObject({ code: 0 })
    game.players.forEach((player, seat) => (game.players[seat] = player.at(server.url)))
    expect((await ok(game.players[0]!.get(game.path))).moveCount).toBe(movesBefore)
    expect((await game.move()).moveCount).toBeGreaterThan(movesBefore)
  } finally {
    await server.remove()
  }
})

test('only its owner reads a backup, and no draft is left', () => {
  expect(statSync(live).mode & 0o777).toBe(0o600)
  expect(readdirSync(folder).filter((name) => name.endsWith('.part'))).toEqual([])
})

test('every row and key survives the way through the embedded database and back', async () => {
  const embedded = keep({ DATA_DIR: await freshDataDir() })
  const back = keep(await freshDatabase())
  const again = join(folder, 'again')
  // As after a first start.
  await withDatabase(back, migrate)
  for (const [command, file, env] of [
    ['restore', still, embedded],
    ['backup', again, embedded],
    ['restore', again, back],
  ] as const)
    expect(await nobunaga([command, file], env)).toMatchObject({ code: 0 })
  expect(await withDatabase(back, dump)).toEqual(await withDatabase(source, dump))
})

test('restore refuses a database that is in use, and changes nothing', async () => {
  const before = await withDatabase(source, dump)
  const { code, stderr } = await nobunaga(['restore', live], source)
  expect([code, stderr]).toEqual([1, expect.stringContaining('not empty (users: 4')])
  expect(await withDatabase(source, dump)).toEqual(before)
})

describe('a refusal leaves nothing behind', () => {
  let target: Env
  const bad = join(folder, 'bad')
  beforeAll(async () => void (target = keep(await freshDatabase())))
  afterAll(async () => expect(await withDatabase(target, dump)).toEqual({ rows: {}, keys: [] }))

  const refuses = async (args: string[], cause: string) => {
    const { code, stderr } = await nobunaga(args, target)
    expect([code, stderr.trim().split('\n').at(-1)]).toEqual([1, expect.stringContaining(cause)])
  }

  test('a cut file', async () => {
    writeFileSync(bad, readFileSync(still).subarray(0, -200))
    await refuses(['restore', bad], 'is cut short')
  })

  test.each([
    [
      'a newer release',
      '"001-games"',
      '"001-games","999-future"',
      'backup was written by a newer release',
    ],
    ['a row that does not fit', /\t\d+\topened\t/, '\tx\topened\t', 'is damaged'],
    ['a table without its end', /\\\.\n$/, '', 'it ends early'],
  ])('%s under a good checksum', async (_, from, to, cause) => {
    const text = gunzipSync(readFileSync(still)).toString().replace(/.*\n$/, '').replace(from, to)
    rmSync(bad, { force: true })
    await writeSealed(bad, ReadableStream.from([Buffer.from(text)]))
    await refuses(['restore', bad], cause)
  })

  test('a missing file or folder, and a database that was never used', async () => {
    await refuses(['restore', join(folder, 'none')], 'cannot be read')
    await refuses(['backup', join(folder, 'none', 'file')], 'cannot be written')
    await refuses(['backup', join(folder, 'none')], 'No server has used this database')
  })
})
