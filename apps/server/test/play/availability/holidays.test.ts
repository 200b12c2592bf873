import { LIMITS } from '@nobunaga/protocol'
import { expect, test, vi } from 'vitest'
import { verify } from '../../../src/program/cli/verify.ts'
import { DELAY, HOUR, useServerAndReceiver } from '../../notices/setting.ts'
import { ok, type Client } from '../../support/client.ts'
import type { TestGame } from '../../support/table.ts'

const { server, receiver, hookUp } = await useServerAndReceiver()
const DAY = 24 * HOUR
const inDays = (days: number) => new Date(server.clock.now() + days * DAY).toISOString()
const dayAfter = (instant: string) => new Date(Date.parse(instant) + DAY).toISOString()
const leave = async (player: Client, days: number, standIn?: boolean) =>
  (await ok(player.put('/me/away', { until: inDays(days), standIn }))).away
const seatOf = async (game: TestGame, player: Client) =>
  (await game.view()).players[game.players.indexOf(player)]

async function atTurn(options: object = { moveSeconds: 86_400 }, count = 2) {
  const game = await server.startGame(count, options)
  const { seat, player } = await game.turn()
  return { game, seat, player, other: game.players[(seat + 1) % count]! }
}

test('a holiday ends in the future, and within a year', async () => {
  const player = await server.signUp()
  for (const until of [inDays(-1), inDays(367), 'Monday'])
    expect((await player.put('/me/away', { until })).status).toBe(400)
  expect(await ok(player.delete('/me/away'))).toEqual({ away: null })
})

test.each(['turns', 'rounds'])('under %s, friends wait, and no notice urges', async (pace) => {
  const { game, player } = await atTurn({ pace, moveSeconds: 86_400 })
  const hook = await hookUp(player)
  const tableHook = receiver.open()
  const { until } = await leave(player, 10)
  await ok(player.put(`${game.path}/webhook`, { url: tableHook.url }))
  expect(await seatOf(game, player)).toMatchObject({ awayUntil: until, waitsUntil: until })
  expect((await game.view()).deadline).toBe(dayAfter(until))

  await server.pass(DELAY)
  await server.pass(9.9 * DAY)
  expect(hook.kinds()).toEqual([])
  const { name } = await seatOf(game, player)
  expect(tableHook.notices().filter(({ text }) => text.split(' · ')[0].includes(name))).toEqual([])

  await server.pass(0.1 * DAY)
  await server.pass(DELAY)
  expect(await ok(player.get('/me/away'))).toEqual({ away: null })
  expect(await seatOf(game, player)).not.toHaveProperty('awayUntil')
  expect(await game.view()).toMatchObject({ moveCount: 0, deadline: dayAfter(until) })
  await server.pass(20 * HOUR)
  expect(hook.kinds()).toEqual(['turn', 'deadline'])
  await server.pass(4 * HOUR)
  expect((await game.record()).moves[0].cause).toBe('clock')
})

test('silence counts from the return, be it early', async () => {
  const { game, seat, player, other } = await atTurn({})
  const call = () => other.post(`${game.path}/stand-in`, { seat })
  await leave(player, 10)
  await server.pass(5 * DAY)
  expect((await call()).body.code).toBe('not-silent')
  expect((await ok(other.post(`${game.path}/cancel`))).status).toBe('playing')
  await ok(player.delete('/me/away'))
  await server.pass(47 * HOUR)
  expect((await call()).body.code).toBe('not-silent')
  await server.pass(HOUR)
  expect((await call()).status).toBe(200)
})

test('a round waits for whoever is away only until they have chosen', async () => {
  const { game, other } = await atTurn({ pace: 'rounds', moveSeconds: 86_400 }, 3)
  const { until } = await leave(other, 10)
  const { version, roundDeadline } = await game.view()
  expect(roundDeadline).toBe(dayAfter(until))
  await server.pass(3 * DAY)
  const choices = { version, moves: [], standIn: 'battle' }
  const { deadline } = await ok(other.put(`${game.path}/choices`, choices))
  expect((Date.parse(deadline) - server.clock.now()) / HOUR).toBeCloseTo(24, 1)
})

test('after 14 days the stand-in plays, until the day', async () => {
  const { game, player } = await atTurn()
  const { until, waitsUntil } = await leave(player, 20)
  expect((Date.parse(until) - Date.parse(waitsUntil)) / DAY).toBeCloseTo(6)
  expect((await game.view()).deadline).toBe(waitsUntil)
  await server.pass(14 * DAY)
  expect(await seatOf(game, player)).toMatchObject({ away: 'holiday', awayUntil: until })
  expect((await game.view()).moveCount).toBe(1)
  await server.pass(6 * DAY)
  expect(await seatOf(game, player)).not.toHaveProperty('away')
})

test('holiday after holiday gains no more, unless a move lies between', async () => {
  const { game, player } = await atTurn()
  const { until } = await leave(player, 14)
  await server.pass(7 * DAY)
  const { waitsUntil } = await leave(player, 14)
  expect((Date.parse(waitsUntil) - Date.parse(until)) / DAY).toBeCloseTo(0)
  await ok(player.delete('/me/away'))
  await leave(player, 7.5)
  const kept = (await seatOf(game, player)).waitsUntil
  expect((Date.parse(kept) - Date.parse(until)) / DAY).toBeCloseTo(0)

  await ok(player.delete('/me/away'))
  await game.move()
  const second = await leave(player, 13)
  expect((await seatOf(game, player)).waitsUntil).toBe(second.until)
})

test('games that begin meanwhile wait too, but at the lobby’s the stand-in plays', async () => {
  const player = await server.signUp()
  const other = await server.signUp()
  const { until } = await leave(player, 5)
  const friends = await server.startGame([player, other])
  expect(await seatOf(friends, player)).toMatchObject({ waitsUntil: until })

  // Taking it off the list again does not make friends of strangers.
  const { id } = await ok(player.post('/games', { seats: 3, listed: true }))
  await ok(other.post(`/games/${id}/join`, {}))
  await ok(player.delete(`/games/${id}/listing`))
  const { players, you } = await ok(player.post(`/games/${id}/start`))
  expect(players[you]).toMatchObject({ away: 'holiday', awayUntil: until })

  // A seat that is taken back stays so.
  await ok(player.post(`/games/${id}/return`))
  await server.pass(HOUR)
  expect((await ok(player.get(`/games/${id}`))).players[you]).not.toHaveProperty('away')
})

test('one tap takes back the seats that the holiday lent, and no other', async () => {
  const { game, player, other } = await atTurn()
  const handed = await server.startGame([player, other])
  await ok(player.post(`${handed.path}/stand-in`, { seat: handed.players.indexOf(player) }))
  await leave(player, 5, true)
  await server.pass(0)
  expect((await game.record()).moves).toHaveLength(1)
  await ok(player.delete('/me/away'))
  expect([(await seatOf(game, player)).away, (await seatOf(handed, player)).away]).toEqual([
    undefined,
    'own',
  ])
})

test('a crash between two games is made good, and a repeat stores nothing', async () => {
  const { game, player, other } = await atTurn()
  const games = [game, await server.startGame([player, other])]
  const told = async () =>
    Promise.all(games.map(async (one) => (await seatOf(one, player)).awayUntil))
  const until = inDays(3)
  const execute = server.games.execute.bind(server.games)
  vi.spyOn(server.games, 'execute')
    .mockImplementationOnce(execute)
    .mockRejectedValueOnce(new Error('Cut short'))
  expect((await player.put('/me/away', { until })).status).toBe(500)
  expect((await told()).filter(Boolean)).toEqual([until])

  server.logged.length = 0
  await server.pass(10_000)
  expect(await told()).toEqual([until, until])
  const { version } = await game.view()
  await ok(player.put('/me/away', { until }))
  expect((await game.view()).version).toBe(version)
})

test('a game takes only so many changes, and no one is left away in it', async () => {
  const { game, player } = await atTurn()
  const { version } = await game.view()
  const event = { type: 'holiday-ended', user: player.id! } as const
  await server.games.execute(game.id, () => ({
    events: Array(LIMITS.availabilityChanges - 1).fill(event),
  }))
  for (const days of [1, 2, 3]) await leave(player, days)
  expect((await game.view()).version).toBe(version + LIMITS.availabilityChanges + 1)
  expect(await seatOf(game, player)).not.toHaveProperty('awayUntil')
})

test('both settings are exported and erased, and the read models stay true', async () => {
  const { game, player, other } = await atTurn()
  const quietHours = { timeZone: 'Asia/Taipei', from: '23:00', to: '07:00' }
  await ok(player.put('/me/quiet-hours', quietHours))
  const { until } = await leave(player, 3, true)
  expect(await ok(player.get('/me/export'))).toMatchObject({ quietHours, away: { until } })

  await ok(player.delete('/me'))
  await server.pass(3 * DAY)
  const { players } = await ok(other.get(game.path))
  expect(players[game.players.indexOf(player)]).toMatchObject({ away: 'erased' })
  for (const table of ['holidays', 'quiet_hours'])
    expect(
      await server.database.query(`select from ${table} where user_id = $1`, [player.id]),
    ).toEqual([])
  const terminal = { print() {}, progress() {}, signal: new AbortController().signal }
  await verify(server, { repair: false }, terminal)
})

test('a season that waits for a holiday deals as soon as its player is back early', async () => {
  const admin = await server.signUp('Nene')
  const traveller = await server.signUp('Matsu')
  const { id, invite } = await ok(admin.post('/groups', { name: 'Owari' }))
  await ok(traveller.post(`/groups/${id}/join`, { invite }))
  await ok(traveller.put('/me/away', { until: inDays(10) }))
  const season = await ok(admin.post(`/groups/${id}/seasons`, { games: 1 }))
  const games = async () => (await ok(admin.get(`/groups/${id}/seasons/${season.id}`))).games
  await server.pass(DAY)
  expect(await games()).toEqual([])

  await ok(traveller.delete('/me/away'))
  await server.pass(0)
  expect(await games()).toMatchObject([{ status: 'playing' }])
})
