import { expect, test, vi } from 'vitest'
import { isFreed } from '../../support/garbage.ts'
import { useServer } from '../../support/server.ts'

const server = useServer({ RATE_LIMIT: 'on' })

const freed = (ref) =>
  vi.waitFor(async () => expect(await isFreed(ref)).toBe(true), { timeout: 20_000 })

async function watching() {
  const game = await server.startGame(2)
  const refs = {}
  server.http.server.once('upgrade', (request, connection) =>
    Object.assign(refs, { request: new WeakRef(request), connection: new WeakRef(connection) }),
  )
  const socket = await game.players[1].socket()
  socket.send({ type: 'follow', topic: 'lobby' })
  await socket.watch(game.id)
  return { game, socket, ...refs }
}

test('an open socket lets go of its handshake, which holds its token', async () => {
  const { game, socket, request, connection } = await watching()
  await freed(request)
  expect(await isFreed(connection)).toBe(false)
  await game.move()
  expect((await socket.view()).moveCount).toBe(1)
})

test.each(['close', 'terminate'])('nothing is kept of a socket after %s', async (how) => {
  const { game, socket, connection } = await watching()
  await game.move()
  socket.ws[how]()
  await freed(connection)
})
