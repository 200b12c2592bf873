import { KEY_WAIT_MS, LIMITS } from '@nobunaga/protocol'
import { afterEach, expect, test, vi } from 'vitest'
import { DERIVED_KINDS } from '../../../src/base/jobs/kinds.ts'
import { DELAY, HOUR, useServerAndReceiver } from '../../notices/setting.ts'
import { ok } from '../../support/client.ts'
import { claimSeat } from '../../support/keys.ts'
import { formGroup } from '../../support/season.ts'
import { gameAmong } from '../../support/table.ts'
import { runVerify } from '../../support/verify.ts'

const DAY = 24 * HOUR
const { server, hookUp } = await useServerAndReceiver()

const verified = async (repair = false) => (await runVerify(server, repair)).printed

const loseJobs = () =>
  server.database.db.deleteFrom('jobs').where('kind', 'in', DERIVED_KINDS).execute()

/** No job is claimed meanwhile, so those that `work` plans are lost before they run. */
async function losingJobsOf(work: () => Promise<unknown>) {
  await server.pass(0)
  const claim = vi.spyOn(server.jobs as any, 'claim').mockResolvedValue(undefined)
  await work()
  await loseJobs()
  claim.mockRestore()
}

async function findsAndRepairs(subject: string, difference: string) {
  const { printed, failure } = await runVerify(server)
  expect(printed).toMatch(new RegExp(`^${subject}: .*${difference}`, 'm'))
  expect(failure).toMatch(/verify --repair" to plan \d+ job/)
  await verified(true)
  await server.pass(0)
}

afterEach(async () => expect(await verified()).toContain('no difference'))

test('a clock runs out again, and what was told is not told twice', async () => {
  const game = await server.startGame(2, { moveSeconds: 86_400 })
  const hook = await hookUp((await game.turn()).player)
  await server.pass(DELAY)
  expect(hook.kinds()).toEqual(['turn'])

  await loseJobs()
  await findsAndRepairs(`Game ${game.id}`, 'lacks its deadline job\\n.*lacks its notices job')
  await server.pass(DELAY)
  expect(hook.kinds()).toEqual(['turn'])
  await server.pass(20 * HOUR)
  expect(hook.kinds()).toEqual(['turn', 'deadline'])
  await server.pass(4 * HOUR)
  expect((await game.view()).moveCount).toBe(1)
})

test('a turn that was not yet told is told, and one that was lacks no job', async () => {
  const game = await server.startGame()
  const hook = await hookUp((await game.turn()).player)
  await loseJobs()
  await findsAndRepairs(`Game ${game.id}`, 'lacks its notices job')
  await server.pass(DELAY)
  expect(hook.kinds()).toEqual(['turn'])

  await loseJobs()
  expect(await verified(true)).not.toContain(game.id)
})

test('a deadline’s job that would sleep too long is woken in time', async () => {
  const game = await server.startGame(2, { moveSeconds: 3600 })
  await server.database.query(
    `update jobs set due_at = due_at + '1 year' where kind = 'deadline' and key = $1`,
    [game.id],
  )
  await findsAndRepairs(`Game ${game.id}`, 'its deadline job is due at')
  await server.pass(HOUR)
  expect((await game.view()).moveCount).toBe(1)
})

test('a bot moves again, and the turn after it is told', async () => {
  const game = await server.startGame()
  const { player, seat } = await game.turn()
  const next = await hookUp(game.players[1 - seat]!)
  await losingJobsOf(() => ok(player.post(`${game.path}/stand-in`, { seat })))
  await findsAndRepairs(`Game ${game.id}`, 'lacks its bot job')
  expect((await game.view()).moveCount).toBe(1)
  await server.pass(DELAY)
  expect(next.kinds()).toEqual(['turn'])
})

test('a key turns', async () => {
  const { game, seat, approve, you } = await claimSeat(server, await server.startGame())
  await approve()
  await server.pass(0)
  await loseJobs()
  await findsAndRepairs(`Game ${game.id}`, 'lacks its keys job')
  await server.pass(KEY_WAIT_MS)
  expect(await you()).toBe(seat)
})

test('a holiday ends', async () => {
  const game = await server.startGame()
  const until = new Date(server.clock.now() + 2 * DAY).toISOString()
  await ok(game.players[0]!.put('/me/away', { until }))
  await server.pass(HOUR)
  await loseJobs()
  await findsAndRepairs(`Game ${game.id}`, 'lacks its rest job')
  await server.pass(2 * DAY)
  const { table } = await server.games.store.load(game.id)
  expect(table.availability.get(game.players[0]!.id!)).toMatchObject({ holiday: undefined })
})

test('a season deals its next table, rates the last, and waits for no silent player', async () => {
  const { id, members, path } = await formGroup(server.url, 3)
  const season = await ok(members[0]!.post(`${path}/seasons`, { games: 3 }))
  const tables = async () => (await ok(members[0]!.get(`${path}/seasons/${season.id}`))).games
  const first = await gameAmong(members, season.games[0].id)
  await losingJobsOf(() => first.finish())
  expect(await verified()).toMatch(new RegExp(`^Group ${id}: .*ratings lacks`, 'm'))
  await findsAndRepairs(`Season ${season.id}`, 'lacks its season job')
  const second = (await tables()).find(({ status }) => status === 'playing')
  expect(await tables()).toHaveLength(2)

  await loseJobs()
  await findsAndRepairs(`Game ${second.id}`, 'lacks its season-stall job')
  await server.pass(LIMITS.seasonSilenceDays * DAY)
  expect((await ok(members[0]!.get(`/games/${second.id}`))).moveCount).toBeGreaterThan(0)
})

test('a job that keeps failing is found and tried at once, and one that often slept is not', async () => {
  const game = await server.startGame(2, { moveSeconds: 3600 })
  for (let n = 0; n < 5; n++) {
    await server.pass(HOUR / 2 + DELAY)
    await game.move()
    await server.pass(HOUR / 2 - DELAY)
    await game.move()
  }
  expect(await verified()).not.toContain(game.id)

  const { moveCount } = await game.view()
  const execute = server.games.execute.bind(server.games)
  const broken = vi
    .spyOn(server.games, 'execute')
    .mockImplementation((id, ...rest) =>
      id === game.id ? Promise.reject(new Error('Broken')) : execute(id, ...rest),
    )
  await server.pass(HOUR)
  for (const seconds of [1, 2, 4, 8]) await server.pass(seconds * 1000)
  broken.mockRestore()
  expect(server.logged.splice(0).filter(({ level }) => level >= 50)).toHaveLength(5)
  await findsAndRepairs(`Job deadline ${game.id}`, 'tried 5 times')
  expect((await game.view()).moveCount).toBe(moveCount + 1)
})
