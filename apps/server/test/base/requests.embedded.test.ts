import { once } from 'node:events'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { LIMITS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { RATES } from '@nobunaga/protocol'
import { ok } from '../support/client.ts'
import { useServer } from '../support/server.ts'

const server = useServer()
const signUpWith = (body: string | Buffer) => server.nobody.post('/users', Buffer.from(body))
const nested = (depth: number) =>
  `{"name":"A","x":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`

/** Sends bytes that `fetch` would not, and reads until the server hangs up. */
async function raw(...lines: string[]) {
  const socket = connect(server.address.port, '127.0.0.1')
  await once(socket, 'connect')
  socket.write(lines.join('\r\n'))
  const [head = '', body = ''] = (await text(socket)).split('\r\n\r\n')
  return { status: Number(head.split(' ')[1]), body: JSON.parse(body) }
}

test('a body may be as large and as deep as the limits, and no more', async () => {
  expect((await signUpWith('{"name":"A"}'.padEnd(LIMITS.bodyBytes))).status).toBe(201)
  expect((await signUpWith('{"name":"A"}'.padEnd(LIMITS.bodyBytes + 1))).body.code).toBe(
    'too-large',
  )
  expect((await signUpWith(nested(LIMITS.nesting))).status).toBe(201)
  for (const depth of [LIMITS.nesting + 1, 16_000])
    expect((await signUpWith(nested(depth))).body.detail).toBe('body: is nested more than 16 deep.')
})

test('a body that announces too much is refused before it is sent', async () => {
  const head = ['POST /api/users HTTP/1.1', 'host: x', 'content-type: application/json']
  const reply = await raw(...head, 'content-length: 9000000000', '', '')
  expect(reply).toMatchObject({ status: 413, body: { code: 'too-large' } })
})

test.each([
  ['{"name":', 'body: is not JSON.'],
  [Buffer.from('{"name":"Mōri é"}', 'latin1'), 'body: is not UTF-8.'],
  ['{"name":"A","x":[{"__proto__":1}]}', 'body: must not hold the key __proto__.'],
])('a bad body is refused with its cause: %s', async (body, detail) => {
  expect((await signUpWith(body)).body).toMatchObject({ status: 400, code: 'bad-request', detail })
})

test('a route without a body accepts an empty one that is labelled JSON', async () => {
  const game = await server.startGame()
  await ok(game.players[0]!.post(`${game.path}/return`, Buffer.alloc(0)))
  expect((await signUpWith('')).status).toBe(400)
})

test('what is not HTTP, or has huge headers, gets a problem document too', async () => {
  expect(await raw('HELLO', '', '')).toMatchObject({ status: 400, body: { code: 'bad-request' } })
  const huge = await raw('GET /api/health HTTP/1.1', `cookie: ${'a'.repeat(20_000)}`, '', '')
  expect(huge).toMatchObject({ status: 413, body: { code: 'too-large' } })
})

test.each(['h2c', 'websocket'])('an offer to upgrade to %s leaves a route as it is', async (to) => {
  const offer = ['host: x', 'connection: upgrade, close', `upgrade: ${to}`]
  expect((await raw('GET /api/health HTTP/1.1', ...offer, '', '')).body).toEqual({ status: 'ok' })
  const body = ['content-type: application/json', 'content-length: 12', '', '{"name":"A"}']
  expect((await raw('POST /api/users HTTP/1.1', ...offer, ...body)).status).toBe(201)
})

test('a name has a limit', async () => {
  const named = (length: number) => server.nobody.post('/users', { name: '信'.repeat(length) })
  expect((await named(LIMITS.nameLength)).status).toBe(201)
  expect((await named(LIMITS.nameLength + 1)).body.errors[0].field).toBe('name')
})

test('open tables have a limit, even with RATE_LIMIT=off', async () => {
  const host = await server.signUp()
  for (let n = 0; n < LIMITS.openTables; n++) await ok(host.post('/games', { seats: 2 }))
  expect((await host.post('/games', { seats: 2 })).body.code).toBe('too-many-tables')
})

test('with RATE_LIMIT=off, no rate applies', async () => {
  for (let n = 0; n < 2 * RATES['sign-up'].burst; n++)
    expect((await signUpWith('{}')).status).toBe(400)
})

test('a request is answered while statements follow one another without end', async () => {
  let answered = false
  const asked = ok(server.nobody.get('/health')).then(() => (answered = true))
  for (let n = 0; n < 20_000 && !answered; n++) await server.database.query('select 1', [])
  expect(answered).toBe(true)
  await asked
})
