import { factionsOnOffer } from '@nobunaga/engine'
import { LIMITS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { ok, type Client } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'
import { codeOf } from '../groups/circle.ts'

const server = useServer()

test('a block hides signals in views, pushes and the review, from the blocker alone', async () => {
  const game = await server.startGame(3)
  const [loud, blocker, other] = game.players as [Client, Client, Client]
  const spectator = await server.signUp()
  const socket = await blocker.socket()
  socket.send({ type: 'watch', game: game.id, patches: true })
  await socket.view()
  for (const one of [blocker, spectator]) await ok(one.put(`/me/blocks/${loud.id}`))

  const { version, board } = await game.view()
  const signals = [{ faction: factionsOnOffer(board)[0], say: 'want' }]
  await ok(loud.put(`${game.path}/signals`, { version, signals }))
  await game.move()
  await socket.view(({ moveCount }) => moveCount > 0)
  socket.ws.close()
  expect(JSON.stringify(socket.heard)).not.toContain('"want"')

  async function sees(viewer: Client) {
    const paths = [game.path, `${game.path}/signals`]
    const replies = await Promise.all(paths.map((path) => ok(viewer.get(path))))
    return replies.map((reply) => JSON.stringify(reply).includes('"want"'))
  }
  for (const one of [blocker, spectator]) expect(await sees(one)).toEqual([false, false])
  for (const one of [loud, other]) expect(await sees(one)).toEqual([true, true])
  await ok(blocker.delete(`/me/blocks/${loud.id}`))
  expect(await sees(blocker)).toEqual([true, true])
})

test('a game reads only so many who block its player, and always those at its table', async () => {
  const game = await server.startGame(2)
  const [loud, fellow] = game.players as [Client, Client]
  await server.database.query(
    `with crowd as (
      insert into users (id, name, created_at)
      select gen_random_uuid(), 'Crowd', now() from generate_series(1, 300) returning id)
    insert into blocks select id, $1::uuid, now() from crowd`,
    [loud.id],
  )
  await ok(fellow.put(`/me/blocks/${loud.id}`))

  const { blockers } = await server.games.store.load(game.id)
  const read = Object.keys(blockers?.[loud.id] ?? {})
  expect(read).toContain(fellow.id)
  expect(read.length).toBeLessThanOrEqual(LIMITS.blockersWatching + 1)
})

test('it keeps a player from the tables that the blocker hosts, and from no others', async () => {
  const host = await server.signUp('Host')
  const pest = await server.signUp('Pest')
  const open = async (by: Client) =>
    `/games/${(await ok(by.post('/games', { seats: 4, listed: true }))).id}`
  const seated = await open(host)
  const waiting = await open(host)
  const neutral = await open(await server.signUp())
  await ok(pest.post(`${seated}/join`))
  await ok(host.post(`${neutral}/join`))

  await ok(host.put(`/me/blocks/${pest.id}`))
  expect((await ok(pest.get(seated))).you).toBeNull()
  expect(await codeOf(pest.post(`${waiting}/join`))).toBe('403 not-admitted')
  expect((await pest.post(`${neutral}/join`)).status).toBe(200)
  await ok(host.delete(`/me/blocks/${pest.id}`))
  expect((await pest.post(`${waiting}/join`)).status).toBe(200)
})
