import { afterEach, expect, onTestFinished, test } from 'vitest'
import { ok, type Client } from '../../support/client.ts'
import { startReceiver } from '../../support/receiver.ts'
import { people } from '../../support/table.ts'
import { useServer } from '../../support/server.ts'

const receiver = await startReceiver()
const server = useServer({ OUTBOUND_ALLOW: receiver.host })
const DAY = 86_400

const find = (player: Client, speed = 'days') => ok(player.post('/lobby/matches', { speed }))
const list = (host: Client, options: object) =>
  ok(host.post('/games', { seats: 2, listed: true, moveSeconds: DAY, ...options }))
const names = (view) => view.players.map(({ name }) => name).sort()

async function watching(player: Client, id: string) {
  const socket = await player.socket()
  onTestFinished(() => socket.ws.close())
  await socket.watch(id)
  return socket
}

afterEach(() => server.database.query('update games set in_lobby = false'))

test('a match is the table of that speed and the standard rules that lacks the fewest', async () => {
  const [host, me] = await people(server.url, 2)
  await list(host, { moveSeconds: 60 })
  await list(host, { moveSeconds: 3600 })
  await list(host, { moveSeconds: null })
  await list(host, { listed: false })
  await list(host, { rules: { victory: 'top-general' } })
  await list(host, { rules: { headStart: 3 } })
  await list(host, { seats: 5 })
  const soonest = await list(host, { seats: 4, bots: ['easy'] })
  await list(host, { seats: 3 })
  expect(await find(me)).toMatchObject({ id: soonest.id, you: 2, matched: { speed: 'days' } })
})

test('a double tap seats once, also when the first began the game', async () => {
  const [host, me] = await people(server.url, 2)
  const { id } = await list(host, {})
  for (const view of await Promise.all([find(me), find(me)]))
    expect(view).toMatchObject({ id, status: 'playing' })
  await server.pass(15_000)
  const [first, second] = await Promise.all([find(me), find(me)])
  expect(first).toMatchObject({ status: 'open', listed: true, players: [{ yours: true }] })
  expect(second).toEqual(first)
})

test('a block keeps two apart, whoever made it and whoever hosts', async () => {
  const [host, guest, blocker, blocked] = await people(server.url, 4)
  await ok(blocker.put(`/me/blocks/${guest.id}`))
  await ok(guest.put(`/me/blocks/${blocked.id}`))
  const { id } = await find(host)
  expect((await find(guest)).id).toBe(id)
  const apart = await find(blocker)
  expect(apart.id).not.toBe(id)
  expect((await find(blocked)).id).toBe(apart.id)
})

test('a game over days starts without those who have left, and they hear of it', async () => {
  onTestFinished(receiver.stop)
  const [first, ...others] = await people(server.url, 3)
  const { url, kinds } = receiver.open()
  await ok(first.put('/me/webhook', { url }))
  const { id } = await find(first)
  await server.pass(3600_000)
  for (const other of others) await find(other)
  await server.pass(61_000)
  await server.pass(0)
  expect(await ok(first.get(`/games/${id}`))).toMatchObject({ status: 'playing' })
  expect(kinds()).toEqual([expect.stringMatching(/^(start|turn)$/)])
})

test.each(['match', 'join', 'bots'])('no %s starts a live game with someone gone', async (way) => {
  const [gone, stays, third, fourth] = await people(server.url, 4)
  const { id } = await find(gone, 'live')
  await find(stays, 'live')
  const socket = await watching(gone, id)
  await watching(stays, id)
  await server.pass(20_000)
  await server.rollCall.call()
  socket.send({ type: 'unwatch', game: id })
  await socket.settled()
  await server.rollCall.call()

  const view =
    way === 'match'
      ? await find(third, 'live')
      : await ok((way === 'join' ? third : stays).post(`/games/${id}/${way}`, { level: 'easy' }))
  expect(view).toMatchObject({ id, status: 'open', players: [{ name: 'Mitsuhide' }, {}] })
  expect(await find(fourth, 'live')).toMatchObject({ id, status: 'playing' })
})

test('a live table is passed over while the host who opened it is away', async () => {
  const [host, first, second] = await people(server.url, 3)
  const { id } = await list(host, { moveSeconds: 60 })
  await server.pass(20_000)
  expect(names(await find(first, 'live'))).toEqual(['Mitsuhide'])
  await watching(host, id)
  await server.rollCall.call()
  expect(await find(second, 'live')).toMatchObject({ id, status: 'playing' })
})

test('a live table that everyone has left is closed', async () => {
  const me = await server.signUp()
  const { id } = await find(me, 'live')
  await server.pass(60_000)
  expect((await ok(me.get(`/games/${id}`))).status).toBe('open')
  await server.pass(60_000)
  expect((await ok(me.get(`/games/${id}`))).status).toBe('cancelled')
})
