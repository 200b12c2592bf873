import { mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { openAsItIs } from '../../../src/base/db/open.ts'
import { restoreBackup } from '../../../src/program/hosting/restore.ts'
import { readSettings } from '../../../src/base/settings.ts'
import { ok, signUp, type Client } from '../../support/client.ts'
import { dump, withDatabase } from '../../support/dump.ts'
import { nobunaga, ServerProcess } from '../../support/process.ts'
import { startReceiver } from '../../support/receiver.ts'
import { freshDatabase, removeDatabase, type Env } from '../../support/server.ts'
import { startGame } from '../../support/table.ts'

const folder = mkdtempSync(join(tmpdir(), 'nobunaga-log-'))
const backup = join(folder, 'backup')
const log = join(folder, 'accounts.log')
const names = ['Erased', 'Banned', 'Pardoned', 'Relapsed', 'Kept']
const players: Record<string, Client> = {}
let printed: string

async function host(env: Env, ...args: string[]) {
  const { code, stdout, stderr } = await nobunaga(args, env)
  if (code !== 0) throw new Error(stderr)
  return stdout
}

beforeAll(async () => {
  const receiver = await startReceiver()
  const env = { ...(await freshDatabase()), ACCOUNT_LOG: log, OUTBOUND_ALLOW: receiver.host }
  const server = await ServerProcess.start({ ...env, RATE_LIMIT: 'off' })
  try {
    for (const name of names) {
      players[name] = await signUp(server.url, name)
      await ok(players[name].put('/me/webhook', { url: receiver.open().url }))
    }
    await startGame(server.url, Object.values(players))
    await host(env, 'ban', 'Pardoned')
    await host(env, 'backup', backup)

    await ok(players.Erased!.delete('/me'))
    await host(env, 'ban', 'Banned')
    await host(env, 'unban', 'Pardoned')
    for (const act of ['ban', 'unban', 'ban']) await host(env, act, 'Relapsed')
  } finally {
    await server.remove()
    receiver.stop()
    removeDatabase(env)
  }
  printed = server.output
}, 120_000)
afterAll(() => rmSync(folder, { recursive: true }))

async function emptyDatabase() {
  const env = { ...(await freshDatabase()), ACCOUNT_LOG: join(mkdtempSync(`${log}-`), 'log') }
  onTestFinished(() => removeDatabase(env))
  return env
}

const accountsIn = (env: Env) =>
  withDatabase(env, async ({ query }) => {
    const rows = await query<any>(`
      select id, name, banned_at is not null as banned,
        exists (select from sign_ins where user_id = users.id)
          or exists (select from channels where user_id = users.id) as reached
      from users`)
    return names.map((name) => rows.find(({ id }) => id === players[name]!.id))
  })

const AS_LOGGED = [
  { name: null, reached: false },
  { name: 'Banned', banned: true, reached: false },
  { name: 'Pardoned', banned: false },
  { name: 'Relapsed', banned: true, reached: false },
  { name: 'Kept', banned: false, reached: true },
]

test('the log holds ids and no name, and only its owner reads it', () => {
  const text = readFileSync(log, 'utf8')
  expect(text).toContain(`{"act":"erased","id":"${players.Erased!.id}"`)
  for (const name of names) expect(text).not.toContain(name)
  expect(statSync(log).mode & 0o777).toBe(0o600)
})

test('a plain restore applies what was logged since, and says to what moment it went back', async () => {
  const env = await emptyDatabase()
  const said = await host(env, 'restore', backup)
  expect(said).toMatch(/as they were at 20[\d-]+T[\d:.]+Z/)
  expect(said).toContain(`Applied from ${log}: 1 erasure, 2 bans, 1 unban.`)
  expect(await accountsIn(env)).toMatchObject(AS_LOGGED)
  await host(env, 'verify')
})

test('a server finishes a restore that was cut short, before it serves', async () => {
  const env = await emptyDatabase()
  const logs = { own: log, named: [], withoutLog: false }
  const open = () => openAsItIs(readSettings(env))
  await restoreBackup(backup, open, () => undefined, logs)
  const server = await ServerProcess.start(env)
  const { status } = await players.Erased!.at(server.url).get('/me')
  await server.kill('SIGTERM')
  expect(status).toBe(401)
  expect(await accountsIn(env)).toMatchObject(AS_LOGGED)
})

test('where the backup’s log is missing, the host must name another or do without', async () => {
  renameSync(log, `${log}.away`)
  onTestFinished(() => renameSync(`${log}.away`, log))
  const env = await emptyDatabase()
  // That of a new server, which knows nothing of the old one's accounts.
  writeFileSync(env.ACCOUNT_LOG, '')
  await expect(host(env, 'restore', backup)).rejects.toThrow(/account log is not here.*--log FILE/)
  await expect(host(env, 'restore', backup, '--log', env.ACCOUNT_LOG)).rejects.toThrow(
    'holds no entry',
  )
  expect(await withDatabase(env, dump)).toEqual({ rows: {}, keys: [] })

  const journal = join(folder, 'journal')
  writeFileSync(journal, printed.replace(/^/gm, 'app-1  | '))
  expect(await host(env, 'restore', backup, '--log', journal)).toContain('1 erasure')
  expect((await accountsIn(env))[0]).toMatchObject({ name: null, reached: false })

  expect(await host(await emptyDatabase(), 'restore', backup, '--without-log')).toContain(
    'whoever was erased or banned since is back',
  )
})
