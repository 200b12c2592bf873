import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { VERSION } from '../../../src/base/version.ts'
import { Client, signUp } from '../../support/client.ts'
import { freePort } from '../../support/port.ts'
import { nobunaga, PROGRAM, ServerProcess } from '../../support/process.ts'
import { startGame } from '../../support/table.ts'
import { freshDataDir } from '../../support/template.ts'

let server: ServerProcess
let spare: string
beforeAll(async () => {
  server = await ServerProcess.start({ METRICS_PORT: String(await freePort()) })
  spare = await freshDataDir()
})
afterAll(async () => {
  await server.remove()
  rmSync(spare, { recursive: true })
})

async function expectOneLine(env: Record<string, string>, line: RegExp) {
  const { code, stdout, stderr } = await nobunaga(['serve'], { PORT: '0', DATA_DIR: spare, ...env })
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' })
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(line)])
  expect(stderr).not.toContain('hunter2')
}

test('--version and --help', async () => {
  expect((await nobunaga(['--version'])).stdout).toBe(`${VERSION}\n`)
  expect((await nobunaga(['--help'])).stdout).toMatch(/^ {2}serve /m)
  expect((await nobunaga(['serve', '--help'])).stdout).toContain('--lan')
  expect(await nobunaga(['serve', '--wan'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("unknown option '--wan'"),
  })
})

test('it prints its address, and says that links work only here', () => {
  expect(server.output).toContain(`Nobunaga is at ${server.url}\n`)
  expect(server.output).toMatch(/Links work only on this computer\. .*--lan/)
})

test.each(['PORT', 'METRICS_PORT'])('a busy %s', async (setting) => {
  const { PORT } = server.env
  const line = new RegExp(`^Port ${PORT} is in use\\. .* set ${setting} to another\\.$`)
  await expectOneLine({ [setting]: PORT! }, line)
})

test('a locked folder', () =>
  expectOneLine({ DATA_DIR: server.env.DATA_DIR! }, /^Another process has .* set DATA_DIR/))

test('a folder that cannot be made', () =>
  expectOneLine({ DATA_DIR: join(PROGRAM, 'data') }, /cannot be made .* Set DATA_DIR/))

test('a database that is not there, or hangs up', async () => {
  const rude = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1')
  await once(rude, 'listening')
  const DATABASE_URL = `postgres://me:hunter2@127.0.0.1:${(rude.address() as AddressInfo).port}/x`
  const line = /^The database cannot be reached .* correct DATABASE_URL\.$/
  await expectOneLine({ DATABASE_URL }, line)
  await once(rude.close(), 'close')
  await expectOneLine({ DATABASE_URL }, line)
})

test('a bad setting', async () => {
  await expectOneLine({ PORT: 'eighty' }, /^PORT is not valid\. Set it to a whole number/)
})

test('metrics count requests, events and sockets, on a port of their own', async () => {
  const game = await startGame(server.url)
  const socket = await game.players[0]!.socket()
  await game.move()
  const metrics = await (await fetch(`http://127.0.0.1:${server.env.METRICS_PORT}/metrics`)).text()
  socket.ws.close()
  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      'nobunaga_request_seconds_count{method="POST",route="/api/games/:id/moves",status="200"} 1',
      'nobunaga_events_total{type="opened"} 1',
      'nobunaga_sockets 1',
      'nobunaga_database_up 1',
    ]),
  )
  expect(metrics).not.toContain(game.id)
  for (const path of ['/metrics', '/api/metrics'])
    expect(await (await fetch(server.url + path)).text()).not.toContain('nobunaga_')
})

test('SIGN_UP=closed takes no new player, and keeps the old', async () => {
  const old = await signUp(server.url, 'Old')
  expect(await server.kill('SIGTERM')).toBe(0)
  server.env.SIGN_UP = 'closed'
  await server.start()
  const refused = await new Client(server.url).post('/users', { name: 'New' })
  expect(refused.body).toMatchObject({ status: 403, code: 'sign-up-closed' })
  expect((await old.post('/games', { seats: 2 })).status).toBe(201)

  const logged = server.output
    .split('\n')
    .flatMap((line) => (line[0] === '{' ? JSON.parse(line) : []))
  expect(logged.slice(0, 2)).toMatchObject([
    { level: 30, msg: 'Serving', version: VERSION, database: 'embedded' },
    { level: 30, msg: 'Stopping', signal: 'SIGTERM' },
  ])
})
