import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { RATES } from '@nobunaga/protocol'
import { Client, ok } from '../support/client.ts'
import { useServer } from '../support/server.ts'
import { people } from '../support/table.ts'

const server = useServer({ RATE_LIMIT: 'on', TRUST_PROXY: '10.0.0.1' })
const HOUR = 3_600_000

// With the clock stopped nothing comes back, so each test is as fast as a client could ever be.
let now = Date.now()
beforeEach(() => void vi.spyOn(server.clock, 'now').mockReturnValue((now += HOUR)))
afterEach(() => void vi.restoreAllMocks())
const wait = (ms: number) => vi.mocked(server.clock.now).mockReturnValue((now += ms))

/** A request as it arrives from `remoteAddress`, which no real connection is made to. */
const signUpFrom = (remoteAddress: string, forwarded?: string) =>
  server.http.inject({
    method: 'POST',
    url: '/api/users',
    body: { name: '' },
    remoteAddress,
    headers: forwarded ? { 'x-forwarded-for': forwarded } : {},
  })

async function countUntilRefused(send: (n: number) => Promise<{ statusCode: number }>) {
  let count = 0
  while (count < 6000 && (await send(count)).statusCode !== 429) count++
  return count
}

test('five friends behind one address play two games in no time, and meet no limit', async () => {
  const friends = await people(server.url, 5)
  const sockets = await Promise.all([...friends, ...friends].map((friend) => friend.socket()))
  for (let round = 0; round < 2; round++) {
    const game = await server.startGame(friends)
    await Promise.all(sockets.map((socket) => socket.watch(game.id)))
    while ((await game.move()).status === 'playing')
      await Promise.all(friends.map((friend) => ok(friend.get(game.path))))
  }
  for (const socket of sockets) {
    await socket.settled()
    expect(socket.heard.filter(({ type }) => type === 'error')).toEqual([])
    socket.ws.close()
  }
})

test('past a rate, the refusal says how long to wait, and that wait is enough', async () => {
  expect(await countUntilRefused(() => signUpFrom('127.0.0.1'))).toBe(RATES['sign-up'].burst)
  const refused = await server.nobody.post('/users', { name: 'Late' })
  expect(refused.body).toMatchObject({ status: 429, code: 'rate-limited', retryAfter: 30 })
  expect(refused.headers.get('retry-after')).toBe('30')

  wait(29_000)
  expect((await server.nobody.post('/users', { name: 'Late' })).headers.get('retry-after')).toBe(
    '1',
  )
  wait(1000)
  expect((await server.nobody.post('/users', { name: 'Late' })).status).toBe(201)
})

test('one account’s flood leaves its neighbours at the same address alone', async () => {
  const [flooder, neighbour] = (await people(server.url, 2)) as [Client, Client]
  const headers = { authorization: `Bearer ${flooder.token}` }
  const count = await countUntilRefused(() => server.http.inject({ url: '/api/site', headers }))
  expect(count).toBe(RATES.client.burst)
  expect((await neighbour.get('/me')).status).toBe(200)
  expect((await server.nobody.get('/health')).status).toBe(200)
})

test('an address past its rate is refused before its token is looked up', async () => {
  for (let n = 0; n < RATES.address.burst; n++) server.rates.take('address', '127.0.0.1')
  const find = vi.spyOn(server.signIns, 'find')
  expect((await new Client(server.url, 'unknown').get('/me')).status).toBe(429)
  expect((await fetch(`${server.url}/games/1`)).status).toBe(429)
  expect(find).not.toHaveBeenCalled()
})

test('a forwarded address counts only when the named proxy forwards it', async () => {
  const { burst } = RATES['sign-up']
  expect(await countUntilRefused((n) => signUpFrom('192.0.2.9', `198.51.100.${n % 250}`))).toBe(
    burst,
  )

  const claiming = (n: number) => `198.51.100.${n % 250}, 192.0.2.1`
  expect(await countUntilRefused((n) => signUpFrom('10.0.0.1', claiming(n)))).toBe(burst)
  expect((await signUpFrom('10.0.0.1', '192.0.2.2')).statusCode).toBe(400)
  expect((await signUpFrom('::ffff:192.0.2.1')).statusCode).toBe(429)
})

test('an IPv6 network counts as one address', async () => {
  const count = await countUntilRefused((n) => signUpFrom(`2001:db8:0:1::${n + 1}`))
  expect(count).toBe(RATES['sign-up'].burst)
  expect((await signUpFrom('2001:db8:0:2::1')).statusCode).toBe(400)
})

test('a socket that floods is told so and closed', async () => {
  const socket = await server.nobody.socket()
  for (let n = 0; n < RATES.socket.burst + 50; n++) socket.send({ type: 'ping' })
  expect(await socket.closed).toBe(1008)
  expect(socket.heard).toHaveLength(RATES.socket.burst + 1)
  expect(socket.heard.at(-1)).toMatchObject({ type: 'error', code: 'rate-limited' })
})
