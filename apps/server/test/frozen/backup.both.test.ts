import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { applyMigrations } from '../../src/base/db/migrate.ts'
import { MIGRATIONS } from '../../src/base/db/migrations/index.ts'
import { inSession } from '../../src/base/db/session.ts'
import { writeBackup } from '../../src/program/hosting/backup.ts'
import { Client, ok } from '../support/client.ts'
import { dump, withDatabase } from '../support/dump.ts'
import { freshDatabase, removeDatabase, startServer } from '../support/server.ts'
import { runVerify } from '../support/verify.ts'
import { frozen, releases, seenFromOutside } from './releases.ts'
import { restored } from './restored.ts'

const quietly = () => undefined

test.each(releases())('the backup of release %s restores, and its games go on', async (release) => {
  const { backup, facts, streams } = frozen(release)
  const began = new Date()
  const env = await restored(backup)
  await withDatabase(env, async (database) => {
    const { rows } = await dump(database)
    // A migration may leave work for the server.
    const added = await database.query('select from jobs where planned_at between $1 and now()', [
      began,
    ])
    const counts = { ...facts.rows, jobs: facts.rows.jobs + added.length }
    // An earlier judge's findings are dropped, and a game is judged again when it is opened.
    if (['0.1.0', '0.2.0', '0.3.0'].includes(release)) counts.judgements = 0
    for (const [table, count] of Object.entries(counts))
      if (table !== 'migrations') expect(rows[table], table).toHaveLength(count as number)
    // Their receiver is long gone.
    await database.query('delete from channels')
  })

  const server = await startServer(env)
  onTestFinished(server.stop)
  const friends = facts.tokens.map((token: string) => new Client(server.url, token))
  expect((await ok(friends[0].get('/me/notices'))).pushKey).toBe(facts.pushKey)
  for (const { id, expected } of streams)
    expect(await seenFromOutside(server.nobody, friends[0], id), id).toMatchObject(expected)

  const moved = new Set()
  for (const friend of friends)
    for (const { id, version, legalMoves } of (await ok(friend.get('/me/games?turn=mine'))).games)
      // In rounds a game also waits for those who can only seal.
      for (const move of legalMoves.slice(0, 1))
        moved.add((await ok(friend.post(`/games/${id}/moves`, { version, move }))).id)
  expect(moved.size).toBe(streams.filter(({ expected }) => expected.status === 'playing').length)
  await expect
    .poll(() => server.database.query(`select from jobs where kind in ('rating', 'performance')`))
    .toEqual([])
  expect((await runVerify(server)).printed).toMatch(/^Verified .*: no difference\.$/)
  expect(server.logged.filter((line) => line.level >= 50)).toEqual([])
})

test('a backup of the first schema is migrated forward with its rows', async () => {
  const old = await freshDatabase()
  const folder = mkdtempSync(join(tmpdir(), 'nobunaga-old-'))
  onTestFinished(() => (removeDatabase(old), rmSync(folder, { recursive: true })))
  await withDatabase(old, async (database) => {
    await inSession(database, (session) => applyMigrations(session, ['001-games']))
    await database.query(`insert into users values (gen_random_uuid(), 'Oichi', now())`)
    await database.query(`insert into sign_ins select id, id, 'hash', now() from users`)
    await writeBackup(database, join(folder, 'backup'), quietly)
  })
  await withDatabase(await restored(join(folder, 'backup')), async ({ query }) => {
    expect(await query('select token_hash, kind, scope from sign_ins')).toEqual([
      { token_hash: 'hash', kind: 'browser', scope: 'account' },
    ])
    expect(await query('select from migrations')).toHaveLength(Object.keys(MIGRATIONS).length)
  })
})
