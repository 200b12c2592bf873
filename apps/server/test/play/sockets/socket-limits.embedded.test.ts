import { LIMITS } from '@nobunaga/protocol'
import { afterEach, expect, test, vi } from 'vitest'
import type { Client, Socket } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer({ RATE_LIMIT: 'on' })
const limits: Record<string, number> = LIMITS
const usual = { ...LIMITS }
const opened: Socket[] = []

async function open(client: Client, count = 1) {
  for (let n = 0; n < count; n++) opened.push(await client.socket())
  return opened.at(-1)!
}
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000 })

afterEach(async () => {
  Object.assign(limits, usual)
  for (const socket of opened.splice(0)) socket.ws.terminate()
  await eventually(() => expect(server.sockets.size).toBe(0))
})

test('an account has a limit of sockets, and closing one makes room', async () => {
  const player = await server.signUp()
  const last = await open(player, LIMITS.socketsOfUser)
  await expect(player.socket()).rejects.toThrow('429')
  await open(await server.signUp())

  last.ws.close()
  await eventually(() => open(player))
})

// Lowered, as the usual limit of open files is below either.
test.each(['socketsOfAddress', 'sockets'])('past %s, a socket is refused', async (limit) => {
  limits[limit] = 3
  await open(server.nobody, 3)
  await expect((await server.signUp()).socket()).rejects.toThrow('429')
  expect((await server.nobody.get('/health')).status).toBe(200)
})

test('a socket that was refused takes up no room', async () => {
  limits.sockets = 2
  for (let n = 0; n < 5; n++)
    await expect(server.nobody.socket({ origin: 'https://other.example' })).rejects.toThrow('403')
  await open(server.nobody, 2)
})

test('a proxy that is not named is pointed out, once', async () => {
  const headers = { 'x-forwarded-for': '192.0.2.1' }
  for (let n = 0; n < 2; n++) opened.push(await server.nobody.socket(headers))
  expect(server.logged.filter(({ level }) => level === 40)).toMatchObject([
    { ip: '127.0.0.1', msg: expect.stringContaining('TRUST_PROXY') },
  ])
})

test('a message that is too large closes the socket', async () => {
  const socket = await open(server.nobody)
  socket.ws.send('{"type":"ping"}'.padEnd(LIMITS.socketMessageBytes))
  await socket.next(({ type }) => type === 'pong')
  socket.ws.send('{"type":"ping"}'.padEnd(LIMITS.socketMessageBytes + 1))
  expect(await socket.closed).toBe(1009)
})

test('a socket watches only so many games', async () => {
  limits.watchedGames = 1
  const first = await server.startGame()
  const second = await server.startGame()
  const socket = await open(server.nobody)
  await socket.watch(first.id)
  socket.send({ type: 'watch', game: second.id })
  expect(await socket.next()).toMatchObject({ code: 'too-many-watched', game: second.id })
  socket.send({ type: 'unwatch', game: first.id })
  await socket.watch(second.id)
})

test('a socket that does not read is dropped, and one that reads is not', async () => {
  const deaf = await open(server.nobody)
  const reader = await open(server.nobody)
  deaf.ws.on('error', () => undefined).pause()

  // A refusal repeats the game's id. The system's own buffers take some megabytes first.
  const message = { type: 'watch', game: 'x'.repeat(4000) }
  const unlimited = vi.spyOn(server.rates, 'spend').mockReturnValue(0)
  for (let n = 0; n < 10_000 && server.sockets.size === 2; n++) {
    deaf.send(message)
    reader.send(message)
    await reader.next()
  }
  unlimited.mockRestore()
  expect(server.sockets.size).toBe(1)
  await reader.settled()
})
