import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest'
import { findProgram } from '../../../../../scripts/programs.js'
import { unprivileged } from '../../support/cluster.ts'
import { testOddDefaults } from '../../support/odd-defaults.ts'
import { testTwoServers } from '../../support/pair.ts'
import { freePort } from '../../support/port.ts'
import { nobunaga } from '../../support/process.ts'
import { freshDatabase, type Env } from '../../support/server.ts'

const folder = mkdtempSync(join(tmpdir(), 'nobunaga-pgbouncer-'))
let pooler: ChildProcess
let port: number
let played: Env

async function behindPooler() {
  const { DATABASE_URL: direct } = await freshDatabase()
  return {
    DATABASE_URL: Object.assign(new URL(direct!), { port }).href,
    DATABASE_LISTEN_URL: direct!,
  }
}

beforeAll(async () => {
  port = await freePort()
  chmodSync(folder, 0o755)
  const settings = `[databases]
* = host=127.0.0.1 port=${new URL(inject('postgresUrl')).port} user=nobunaga
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`
  writeFileSync(join(folder, 'pgbouncer.ini'), settings, { mode: 0o644 })
  pooler = spawn(findProgram('pgbouncer')!, ['pgbouncer.ini'], { cwd: folder, ...unprivileged() })
  let log = ''
  await new Promise((up, failed) => {
    pooler.stderr!.on('data', (text) => (log += text).includes('process up') && up(log))
    pooler.on('close', () => failed(new Error(log)))
  })
  played = await behindPooler()
})
afterAll(async () => {
  pooler.kill('SIGKILL')
  await once(pooler, 'close')
  rmSync(folder, { recursive: true })
})

describe('behind PgBouncer in transaction mode', () => testTwoServers(async () => played))

testOddDefaults(behindPooler)

test('backup, restore and verify work through it', async () => {
  const file = join(folder, 'backup')
  const target = await behindPooler()
  expect(await nobunaga(['backup', file], played)).toMatchObject({ code: 0 })
  expect(await nobunaga(['restore', file], target)).toMatchObject({ code: 0 })
  const verified = await nobunaga(['verify'], target)
  expect(verified).toEqual(await nobunaga(['verify'], played))
  expect(verified.code).toBe(0)
})
