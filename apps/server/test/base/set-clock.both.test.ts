import { RATES } from '@nobunaga/protocol'
import { afterEach, expect, test, vi } from 'vitest'
import { claimJobs, LEASE_MS } from '../../src/base/jobs/queue.ts'
import { DELAY, HOUR, useServerAndReceiver } from '../notices/setting.ts'
import { ok } from '../support/client.ts'

const { server, hookUp } = await useServerAndReceiver({ RATE_LIMIT: 'on' })

const realNow = Date.now
const setMachine = (ahead: number) =>
  vi.spyOn(Date, 'now').mockImplementation(() => realNow() + ahead)

/** The embedded database reads the machine's clock. PostgreSQL's is changed in its replies. */
async function setDatabase(ahead: number) {
  vi.restoreAllMocks()
  const { query, kind } = server.database
  if (kind === 'embedded') setMachine(ahead)
  else
    vi.spyOn(server.database, 'query').mockImplementation(async (...args) => {
      const rows = await query<any>(...args)
      return rows.map((row) => (row.time ? { ...row, time: new Date(+row.time + ahead) } : row))
    })
  await server.pass(0)
}
afterEach(() => setDatabase(0))

test('a game that was moved in while the clock was ahead goes on, by the true time', async () => {
  const me = await server.signUp()
  await setDatabase(HOUR)
  const { id } = await ok(me.post('/games', { seats: 2, bots: ['easy'] }))
  await server.pass(0)
  await setDatabase(0)

  for (let n = 0; n < 3; n++) {
    const { version, legalMoves } = await ok(me.get(`/games/${id}`))
    await ok(me.post(`/games/${id}/moves`, { version, move: legalMoves[0] }))
    await server.pass(0)
  }
  const { moves } = await ok(me.get(`/games/${id}/record`))
  expect(Date.parse(moves.at(-1).at)).toBeLessThan(server.clock.now() + 1000)
})

test('a deadline that the clock skips is no one’s fault, and falls on time once it is back', async () => {
  const game = await server.startGame(2, { moveSeconds: 600 })
  const left = async () => (Date.parse((await game.view()).deadline) - server.clock.now()) / 600_000
  await setDatabase(HOUR)
  await server.pass(0)
  expect(await left()).toBeCloseTo(1, 0)
  await setDatabase(0)
  await server.pass(600_000)
  expect([await left(), (await game.view()).moveCount]).toEqual([expect.closeTo(1, 0), 0])
  await server.pass(600_000)
  expect((await game.record()).moves).toMatchObject([{ cause: 'clock' }])
})

test('a turn that began while the clock was ahead is told after the usual delay, as is the next', async () => {
  await setDatabase(HOUR)
  const game = await server.startGame(3)
  const hooks = await Promise.all(game.players.map((player) => hookUp(player)))
  await setDatabase(0)
  for (let n = 0; n < 2; n++) {
    await server.pass(DELAY)
    expect(hooks[(await game.view()).turn]!.kinds()).toContain('turn')
    await game.move()
  }
})

test('a dead server’s lease from the future runs out', async () => {
  const ran: string[] = []
  await setDatabase(HOUR)
  await server.jobs.add({ kind: 'orphan', key: 'a', dueAt: 0 })
  await claimJobs(server.database, [{ kind: 'orphan', room: 1, sated: [] }], [], server.clock.now())
  await setDatabase(0)
  server.jobs.handle({ orphan: { atOnce: 1, run: async ({ key }) => void ran.push(key) } })
  await server.pass(LEASE_MS)
  expect(ran).toEqual(['a'])
})

test('a rate that was spent while the clock was ahead comes back', async () => {
  const take = () => server.rates.take('export', 'someone')
  await setDatabase(HOUR)
  for (let n = 0; n < RATES.export.burst; n++) take()
  await setDatabase(0)
  expect(take).toThrow('Too many')
  await server.pass(HOUR / RATES.export.perHour)
  take()
  expect(take).toThrow('Too many')
})

test('the server goes by the database’s clock, whatever the machine’s says', async () => {
  const before = server.clock.now()
  for (const ahead of [HOUR, -HOUR]) {
    setMachine(ahead)
    const unread = server.clock.now()
    await server.pass(0)
    const hours = [unread, server.clock.now()].map((now) => Math.round((now - before) / HOUR) + 0)
    expect(hours).toEqual([0, server.database.kind === 'embedded' ? ahead / HOUR : 0])
    await setDatabase(0)
  }
})
