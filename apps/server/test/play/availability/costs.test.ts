import { RATES } from '@nobunaga/protocol'
import { expect, test, vi } from 'vitest'
import { ok } from '../../support/client.ts'
import { formGroup } from '../../support/season.ts'
import { pushKeys } from '../../support/receiver.ts'
import { useServerAndReceiver } from '../../notices/setting.ts'

const { server, receiver } = await useServerAndReceiver({ RATE_LIMIT: 'on' })
const HOURS = { timeZone: 'Asia/Taipei', from: '23:00', to: '07:00' }
const nextWeek = () => ({ until: new Date(server.clock.now() + 7 * 86_400_000) })

/** How many commands to games some requests cause, and how many signals to the pages of groups. */
async function workOf(requests: () => Promise<unknown>) {
  await server.pass(20_000)
  const commands = vi.spyOn(server.games, 'execute')
  const signals = vi.spyOn(server.hub, 'publish')
  await requests()
  await server.pass(0)
  await server.pass(20_000)
  const work = {
    commands: commands.mock.calls.length,
    groupSignals: signals.mock.calls.filter(([, { topic }]) => topic === 'group').length,
  }
  vi.restoreAllMocks()
  return work
}

test('a request that changes nothing disturbs no game and no group', async () => {
  const { members, path } = await formGroup(server.url, 2)
  const player = members[0]!
  await ok(player.post(`${path}/seasons`, { games: 1 }))
  const holiday = nextWeek()
  for (const request of [
    () => ok(player.put('/me/away', holiday)),
    () => ok(player.put('/me/away', { ...holiday, until: new Date(+holiday.until + 1000) })),
    () => ok(player.delete('/me/away')),
    () => ok(player.put('/me/quiet-hours', HOURS)),
    () => ok(player.put('/me/quiet-hours', { ...HOURS, to: '08:00' })),
    () => ok(player.delete('/me/quiet-hours')),
  ]) {
    expect((await workOf(request)).commands).toBeGreaterThan(0)
    expect(await workOf(request)).toEqual({ commands: 0, groupSignals: 0 })
  }
  const { groupSignals } = await workOf(() => ok(player.put('/me/quiet-hours', HOURS)))
  expect(groupSignals).toBe(0)
})

test('a holiday reaches every game of a player who has many', async () => {
  const players = [await server.signUp(), await server.signUp()]
  const games = []
  for (let n = 0; n < 26; n++) games.push(await server.startGame(players))
  await ok(players[0]!.put('/me/away', nextWeek()))
  for (const game of games)
    expect((await game.view()).players.filter(({ awayUntil }) => awayUntil)).toHaveLength(1)
})

test('a new name, which also reaches every game and group, has a rate of its own', async () => {
  const player = await server.signUp()
  for (let n = 0; n < RATES.rename.burst; n++) await ok(player.patch('/me', { name: `Name ${n}` }))
  expect((await player.patch('/me', { name: 'One more' })).body.code).toBe('rate-limited')
})

test.each(['/me/away', '/me/quiet-hours'])('DELETE %s has a rate of its own', async (path) => {
  const player = await server.signUp()
  for (let n = 0; n < RATES.rest.burst; n++) await ok(player.delete(path))
  expect((await player.delete(path)).body.code).toBe('rate-limited')
})

test('a holiday that changes no wait leaves a game’s notices alone', async () => {
  const game = await server.startGame([await server.signUp(), await server.signUp()])
  await server.pass(3_600_000)
  const { player } = await game.turn()
  const runs = vi.spyOn(server.games.store, 'load')
  await ok(player.put('/me/away', nextWeek()))
  await server.pass(0)
  expect(runs).not.toHaveBeenCalled()
  runs.mockRestore()
})

test.each([
  ['by hand', ['webhook']],
  ['by itself', ['push', 'webhook']],
])('a holiday that ends %s reminds of a turn by %j', async (how, kinds) => {
  const game = await server.startGame([await server.signUp(), await server.signUp()])
  const { player } = await game.turn()
  const inboxes = { push: receiver.open(), webhook: receiver.open() }
  await ok(player.put('/me/away', nextWeek()))
  await ok(player.put('/me/push', { endpoint: inboxes.push.url, keys: pushKeys() }))
  await ok(player.put('/me/webhook', { url: inboxes.webhook.url }))
  await server.pass(3_600_000)
  const before = {
    push: inboxes.push.requests().length,
    webhook: inboxes.webhook.requests().length,
  }
  if (how === 'by hand') await ok(player.delete('/me/away'))
  else await server.pass(7 * 86_400_000)
  await server.pass(3_600_000)
  expect(
    Object.keys(inboxes).filter((kind) => inboxes[kind].requests().length > before[kind]),
  ).toEqual(kinds)
})
