import { Temporal } from 'temporal-polyfill'
import { expect, test } from 'vitest'
import { ok, type Client } from '../../support/client.ts'
import { DELAY, HOUR, useServerAndReceiver } from '../../notices/setting.ts'

const { server, receiver, hookUp } = await useServerAndReceiver()
const DAY = 24 * HOUR
const passTo = (instant: number) => server.pass(instant - server.clock.now())
const sleep = (player: Client, from = '23:00', to = '07:00', timeZone = 'UTC') =>
  ok(player.put('/me/quiet-hours', { timeZone, from, to }))
const hhmm = (instant: number) => new Date(instant).toISOString().slice(11, 16)

/** Goes to the next day at that hour of UTC, and gives that day's midnight. */
async function nextDayAt(hour: number) {
  const midnight = (Math.floor(server.clock.now() / DAY) + 1) * DAY
  await passTo(midnight + hour * HOUR)
  return midnight
}

test.each([
  [{ timeZone: 'Mars/Olympus' }, 'must name a time zone'],
  [{ timeZone: '2027-01-01T00:00Z' }, 'must name a time zone'],
  [{ from: '24:00' }, 'such as 23:00'],
  [{ from: '07:00' }, 'must differ'],
  [{ from: '14:59' }, '16 hours at most'],
])('%j is refused, and the old hours stay', async (change, cause) => {
  const player = await server.signUp()
  const { quietHours } = await sleep(player, '15:00')
  const reply = await player.put('/me/quiet-hours', { ...quietHours, ...change })
  expect(reply).toMatchObject({ status: 400, body: { detail: expect.stringContaining(cause) } })
  expect(await ok(player.get('/me/quiet-hours'))).toEqual({ quietHours })
})

test('notices wait for the morning, when only those still true go, with the true time', async () => {
  const player = await server.signUp('Sleeper')
  const hook = await hookUp(player)
  const tableHook = receiver.open()
  await sleep(player)
  const midnight = await nextDayAt(1)
  const start = async () => {
    const game = await server.startGame([player, await server.signUp()], { moveSeconds: 86_400 })
    await game.playUntil(({ turn }) => game.players[turn] === player)
    return game
  }
  const waiting = await start()
  const played = await start()
  await ok(player.put(`${waiting.path}/webhook`, { url: tableHook.url }))
  await server.pass(DELAY)
  await played.playUntil(({ turn }) => played.players[turn] !== player)
  await hook.test()
  await passTo(midnight + 7 * HOUR - DELAY)
  expect([hook.kinds(), tableHook.kinds()]).toEqual([['test'], ['turn']])

  await server.pass(DELAY)
  expect(hook.notices().slice(1)).toMatchObject([
    { kind: 'turn', game: waiting.id, text: expect.stringContaining('26 hours left') },
  ])
  const { games } = await ok(player.get('/me/games?turn=mine'))
  expect(games).toMatchObject([{ deadline: new Date(midnight + 33 * HOUR).toISOString() }])

  // The reminder is held too, until the hours are turned off, which leaves time to act on it.
  await passTo(midnight + 29 * HOUR)
  expect(hook.kinds()).not.toContain('deadline')
  await ok(player.delete('/me/quiet-hours'))
  await server.pass(0)
  expect(hook.notices().filter(({ kind }) => kind === 'deadline')).toMatchObject([
    { game: waiting.id, text: expect.stringMatching(/(2 hours|120 minutes) left/) },
  ])
  const { moveCount } = await waiting.view()
  await server.pass(2 * HOUR)
  expect((await waiting.view()).moveCount).toBeGreaterThan(moveCount)
})

test.each([1, 2])('a clock runs out after the night of change %i of daylight saving', async () => {
  const timeZone = 'Europe/Berlin'
  const change = Temporal.Instant.fromEpochMilliseconds(server.clock.now() + 2 * DAY)
    .toZonedDateTimeISO(timeZone)
    .getTimeZoneTransition('next')!
  const at = (time: string) => change.withPlainTime(time).epochMilliseconds
  await passTo(change.epochMilliseconds - 12 * HOUR)
  const game = await server.startGame(2, { moveSeconds: 12 * 3600 })
  const { player } = await game.turn()
  const hook = await hookUp(player)
  await sleep(player, '23:00', '07:00', timeZone)
  expect(Date.parse((await game.view()).deadline)).toBe(at('09:00'))

  await server.pass(DELAY)
  await passTo(at('06:59'))
  expect(hook.kinds()).toEqual(['turn'])
  await passTo(at('07:00'))
  expect(hook.kinds()).toEqual(['turn', 'deadline'])
  await passTo(at('08:59'))
  expect((await game.view()).moveCount).toBe(0)
  await passTo(at('09:00'))
  expect((await game.record()).moves).toMatchObject([{ cause: 'clock' }])
})

test('a shorter clock runs through the night, and its game is told nothing', async () => {
  await nextDayAt(14)
  const game = await server.startGame(2, { moveSeconds: 12 * 3600 - 1 })
  const { player, view } = await game.turn()
  await sleep(player)
  expect(await game.view()).toMatchObject({ deadline: view.deadline, version: view.version })
})

test.each(['turns', 'rounds'])('under %s, moving the hours along gains one night', async (pace) => {
  const game = await server.startGame(2, { pace, moveSeconds: 12 * 3600 })
  const { player, view } = await game.turn()
  const due = Date.parse(view.deadline)
  for (let hours = 0; (await game.view()).moveCount === 0; hours++) {
    const deadline = Date.parse((await game.view()).deadline)
    expect(deadline - due).toBeLessThanOrEqual(18 * HOUR)
    const from = Math.max(server.clock.now(), due) - 60_000
    await sleep(player, hhmm(from), hhmm(from + 16 * HOUR))
    await server.pass(hours === 0 ? 12 * HOUR : HOUR)
  }
  expect(server.clock.now()).toBeGreaterThan(due + HOUR)
})

test('a round ends when all are up, and where they never are, each has their own night', async () => {
  const midnight = await nextDayAt(0)
  const game = await server.startGame(3, { pace: 'rounds', moveSeconds: 86_400 })
  const { seat, player, view } = await game.turn()
  const next = (seat + 2) % 3
  const last = (seat + 1) % 3
  const at = (hour: number) => new Date(midnight + DAY + hour * HOUR).toISOString()
  await sleep(game.players[next]!)
  await sleep(game.players[last]!, '08:00', '15:00')
  expect(await game.view()).toMatchObject({ deadline: at(17), roundDeadline: at(17) })

  await sleep(player, '16:00', '22:00')
  const { roundDeadline, players } = await game.view()
  expect(roundDeadline).toBe(view.roundDeadline)
  expect([players[next].deadline, players[last].deadline]).toEqual([at(9), undefined])
})

test('a game that outlasts the nights it was told of is told of more', async () => {
  const game = await server.startGame(2, { moveSeconds: 30 * 86_400 })
  for (const player of game.players) {
    await sleep(player)
    await ok(player.post(`${game.path}/stand-in`, { seat: game.players.indexOf(player) }))
  }
  await server.pass(400 * DAY)
  const midnight = await nextDayAt(1)
  for (const player of game.players) await ok(player.post(`${game.path}/return`))
  await server.pass(0)
  expect(Date.parse((await game.view()).deadline)).toBe(midnight + 30 * DAY + 9 * HOUR)
})
