import { execFileSync, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import type { IncomingMessage } from 'node:http'
import { request } from 'node:https'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { findProgram } from '../../../../../scripts/programs.js'
import { Socket } from '../../support/client.ts'
import { freePort } from '../../support/port.ts'
import { ServerProcess } from '../../support/process.ts'
import { freshDatabase } from '../../support/server.ts'
import { startGame } from '../../support/table.ts'

const CADDYFILE = fileURLToPath(new URL('../../../../../infra/Caddyfile', import.meta.url))
const folder = mkdtempSync(join(tmpdir(), 'nobunaga-caddy-'))
const servers: ServerProcess[] = []
let caddy: ChildProcess
let caddyLog = ''
let site: string
let ca: Buffer

/** The shipped file, kept to loopback and away from this machine's trust store. */
function confined(env: NodeJS.ProcessEnv, port: number) {
  const adapted = execFileSync(findProgram('caddy')!, ['adapt', '--config', CADDYFILE], { env })
  const config = JSON.parse(String(adapted))
  config.admin = { disabled: true }
  config.apps.pki = { certificate_authorities: { local: { install_trust: false } } }
  config.apps.tls = { automation: { policies: [{ issuers: [{ module: 'internal' }] }] } }
  Object.assign(config.apps.http.servers.srv0, {
    listen: [`127.0.0.1:${port}`],
    automatic_https: { disable_redirects: true },
  })
  return config
}

async function call(method: string, path: string, headers = {}, body?: object) {
  const all = { origin: site, ...(body && { 'content-type': 'application/json' }), ...headers }
  const sent = request(site + path, { method, headers: all, ca, agent: false })
  const [reply] = (await once(sent.end(JSON.stringify(body)), 'response')) as [IncomingMessage]
  return { status: reply.statusCode, headers: reply.headers, text: await text(reply) }
}

async function openSocket(headers = {}) {
  const url = `${site.replace('https', 'wss')}/api/socket`
  const socket = new Socket(new WebSocket(url, { ca, headers: { origin: site, ...headers } }))
  await once(socket.ws, 'open')
  return socket
}

beforeAll(async () => {
  const port = await freePort()
  site = `https://127.0.0.1:${port}`
  const settings = { PUBLIC_URL: site, TRUST_PROXY: 'loopback', LOG_LEVEL: 'debug' }
  const database = await freshDatabase()
  for (let n = 0; n < 2; n++) servers.push(await ServerProcess.start({ ...database, ...settings }))

  const UPSTREAMS = servers.map(({ url }) => new URL(url).host).join(' ')
  const env = { HOME: folder, XDG_DATA_HOME: folder, PUBLIC_URL: site, UPSTREAMS }
  const config = join(folder, 'config.json')
  writeFileSync(config, JSON.stringify(confined(env, port)))
  caddy = spawn(findProgram('caddy')!, ['run', '--config', config], { env })
  caddy.stderr!.on('data', (lines) => (caddyLog += lines))
  await vi.waitFor(
    async () => {
      ca = readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'))
      expect((await call('GET', '/api/health')).status).toBe(200)
    },
    { timeout: 60_000, interval: 200 },
  )
})

afterAll(async () => {
  if (caddy?.kill('SIGKILL')) await once(caddy, 'exit')
  await Promise.all(servers.map((server) => server.remove()))
  rmSync(folder, { recursive: true })
})

test('under HTTPS the cookie is Secure, and the page asks for HTTPS from then on', async () => {
  const { headers } = await call('POST', '/api/users', {}, { name: 'Ranmaru' })
  expect(headers['set-cookie']![0]).toMatch(/HttpOnly; Secure/)
  expect((await call('GET', '/')).headers['strict-transport-security']).toMatch(/^max-age=/)
})

test('a client cannot name its own address through the proxy', async () => {
  await call('GET', '/api/lobby', { 'x-forwarded-for': '192.0.2.7' })
  const line = await vi.waitUntil(
    () =>
      servers.flatMap(({ output }) => output.split('\n')).find((one) => one.includes('/api/lobby')),
    { timeout: 60_000 },
  )
  expect(JSON.parse(line).ip).toBe('127.0.0.1')
})

test('sockets hear moves made on either server, and come back when theirs is killed', async () => {
  const game = await startGame(servers[0]!.url)
  const cookie = `nobunaga=${game.players[1]!.token}`
  await expect(openSocket({ cookie, origin: 'https://other.example' })).rejects.toThrow('403')
  // The least busy server gets the second.
  const sockets = [await openSocket({ cookie }), await openSocket({ cookie })]
  for (const socket of sockets) expect((await socket.watch(game.id)).you).toBe(1)

  async function moveThroughProxy() {
    const { player, view } = await game.turn()
    const authorization = `Bearer ${player.token}`
    const move = { version: view.version, move: view.legalMoves[0] }
    const reply = await call('POST', `/api${game.path}/moves`, { authorization }, move)
    expect(reply.status).toBe(200)
    const { version } = JSON.parse(reply.text)
    for (const socket of sockets) await socket.view((pushed) => pushed.version === version)
  }
  for (let n = 0; n < 4; n++) await moveThroughProxy()

  await servers[1]!.kill()
  for (const socket of sockets.splice(0)) socket.ws.terminate()
  sockets.push(await openSocket({ cookie }), await openSocket({ cookie }))
  for (const socket of sockets) await socket.watch(game.id)
  for (let n = 0; n < 4; n++) await moveThroughProxy()
  for (const socket of sockets) socket.ws.terminate()
})

test('with no server left, the proxy logs the failure and not the invite', async () => {
  await servers[0]!.kill()
  expect((await call('GET', '/games/1?invite=hunter2')).status).toBeGreaterThan(500)
  await vi.waitFor(() => expect(caddyLog).toContain('"http.log.error"'), { timeout: 60_000 })
  expect(caddyLog).not.toContain('hunter2')
})
