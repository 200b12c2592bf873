import { createECDH } from 'node:crypto'
import { Socket } from 'node:net'
import { CODES } from '@nobunaga/protocol'
import fc from 'fast-check'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { ok, type Client, type Reply } from '../../support/client.ts'
import { todayAt } from '../../support/deal.ts'
import { startMailbox } from '../../support/mailbox.ts'
import { operationsOf } from '../../support/operations.ts'
import { startReceiver } from '../../support/receiver.ts'
import { samplesOf } from '../../support/samples.ts'
import { useServer } from '../../support/server.ts'
import { BAD_PARTS, spoiled } from '../../support/spoil.ts'

const mailbox = await startMailbox()
const receiver = await startReceiver()
const server = useServer({ ...mailbox.env, OUTBOUND_ALLOW: receiver.host })

// The only addresses given to the server are the receiver's. Should that change, nothing leaves.
const strays: unknown[] = []
let document: any
let record: unknown
let player: Client
let finished: string
let group: string

beforeAll(async () => {
  const { connect } = Socket.prototype
  const own = [server.url, mailbox.env.SMTP_URL, receiver.open().url, server.env.DATABASE_URL]
  const hosts = own.flatMap((url) => (url ? new URL(url).host : []))
  vi.spyOn(Socket.prototype, 'connect').mockImplementation(function (this: Socket, ...args: any[]) {
    const [first, second] = args.flat()
    const target = typeof first === 'object' ? `${first.host}:${first.port}` : `${second}:${first}`
    if (hosts.includes(target)) return connect.apply(this, args as any)
    strays.push(target)
    return this.destroy(new Error('Not one of this test’s servers'))
  })

  document = await ok(server.nobody.get('/openapi.json'))
  const game = await server.startGame()
  await game.finish()
  ;[player, finished, record] = [game.players[0]!, game.id, await game.record()]
  group = (await ok(player.post('/groups', { name: 'Friends' }))).id
})

afterAll(async () => {
  receiver.stop()
  await mailbox.stop()
  expect(strays).toEqual([])
  expect({}).not.toHaveProperty('polluted')
})

function expectAnswered({ status, headers, body }: Reply, sent: string) {
  if (status < 400) return
  const answer = [status < 500, CODES[body.code as keyof typeof CODES], headers.get('content-type')]
  expect(answer, sent.slice(0, 300)).toEqual([
    true,
    status,
    expect.stringContaining('problem+json'),
  ])
}

/** A signed-in player's own games, in each state, and good values for the fields that name things. */
async function scene(route: string) {
  const open = await ok(player.post('/games', { seats: 5 }))
  const running = await server.startGame([player, await server.signUp()])
  const { url } = receiver.open()
  const { version } = await running.view()
  const known = {
    version,
    ...{ url, endpoint: url, email: 'player@example.org', invite: open.invite, seats: 5 },
    ...{ p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: 'A'.repeat(22) },
    ...(route === 'PUT /me/away' && { until: new Date(server.clock.now() + 86_400_000) }),
    ...(route === 'PUT /me/quiet-hours' && { timeZone: 'UTC', from: '23:00', to: '07:00' }),
  }
  return { games: [running.id, open.id, finished], known }
}

/** Spoils one thing at a time, in a request that is otherwise as good as a schema can make it. */
async function sweep({ name, method, path, parameters = [], requestBody }: any) {
  const { games, known } = await scene(name)
  const ids = path.startsWith('/games/') ? games : path.startsWith('/groups/') ? [group] : ['1']
  const schema = requestBody?.content['application/json'].schema
  const bodies =
    name === 'POST /imports' ? [record] : schema ? samplesOf(document, schema, known) : []
  const good = JSON.stringify(bodies[0])

  async function send(body: string | undefined, values: object = {}, query = '') {
    const statuses = []
    for (const id of 'id' in values ? ['1'] : ids) {
      const parts: Record<string, string> = { id, date: todayAt(server), ...values }
      const url = path.replace(/\{(\w+)\}/g, (_: string, key: string) => parts[key] ?? '1') + query
      const reply = await player.request(method, url, body && Buffer.from(body))
      expectAnswered(reply, `${method} ${url} ${body}`)
      // Signed out, the player would get no further than the door.
      expect(reply.status, name).not.toBe(401)
      statuses.push(reply.status)
      if (reply.status === 400) break
    }
    return statuses
  }

  for (const { name: key, in: place } of parameters)
    for (const bad of [...BAD_PARTS, `1&${key}=2`])
      await (place === 'path' ? send(good, { [key]: bad }) : send(good, {}, `?${key}=${bad}`))
  for (const body of spoiled(bodies)) await send(body)
  expect(await send(good), `${name} with ${good}, which should be good`).not.toContain(400)
}

test('the socket answers every bad message with a code, and goes on', async () => {
  const socket = await player.socket()
  const good = samplesOf(document, document.components.schemas.ClientMessage, { game: finished })
  const bytes = fc.sample(fc.uint8Array(), { seed: 1582, numRuns: 50 })
  const messages = [...spoiled(good), ...bytes]
  for (const message of messages) if (Buffer.byteLength(message) <= 4096) socket.ws.send(message)
  socket.ws.send('['.repeat(2000) + ']'.repeat(2000))
  await socket.next(({ detail }) => detail?.includes('nested'))
  await socket.watch(finished)
  socket.ws.close()

  const errors = socket.heard.filter(({ type }) => type === 'error')
  expect(errors.length).toBeGreaterThan(messages.length / 2)
  expect(new Set(errors.map(({ code }) => code))).toEqual(new Set(['bad-request', 'no-such-game']))
})

test('the record reader refuses a record with damaged bytes, or reads it', async () => {
  const bytes = Buffer.from(JSON.stringify(record))
  const damage = fc.tuple(fc.nat(bytes.length), fc.nat(20), fc.uint8Array({ maxLength: 4 }))
  for (const [at, cut, put] of fc.sample(damage, { seed: 1582, numRuns: 150 })) {
    const damaged = Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)])
    expectAnswered(await player.post('/imports', damaged), JSON.stringify([at, cut, [...put]]))
  }
})

test('bad headers get an answer', async () => {
  const names = ['authorization', 'cookie', 'origin', 'content-type', 'user-agent']
  const values = [
    '',
    'Bearer',
    'Bearer {",',
    'nobunaga=%00',
    'nobunaga=%',
    'null',
    ';',
    'ÿ'.repeat(3000),
  ]
  for (const name of names)
    for (const value of values) {
      const reply = await server.nobody.request('POST', '/users', { name: 'A' }, { [name]: value })
      expectAnswered(reply, `${name}: ${value}`)
    }
})

test('no route answers bad input with a 500, or without a code', { timeout: 600_000 }, async () => {
  // A route that removes something comes last, so that the others still have it.
  const operations = operationsOf(document).sort(
    (a, b) => +(a.method === 'DELETE') - +(b.method === 'DELETE'),
  )
  const withInput = operations.filter((one) => one.parameters ?? one.requestBody)
  expect(withInput.length).toBeGreaterThan(40)
  for (const operation of withInput) await sweep(operation)
})
