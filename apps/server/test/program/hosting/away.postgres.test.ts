import { afterAll, beforeAll, expect, test } from 'vitest'
import { LEASE_MS } from '../../../src/base/jobs/queue.ts'
import { ok } from '../../support/client.ts'
import { startCluster } from '../../support/cluster.ts'
import { startServer, type TestServer } from '../../support/server.ts'

let cluster: Awaited<ReturnType<typeof startCluster>>
let here: TestServer
let there: TestServer

beforeAll(async () => {
  cluster = await startCluster({ fsync: 'off' })
  here = await startServer({ DATABASE_URL: cluster.url })
  there = await startServer({ DATABASE_URL: cluster.url })
})
afterAll(async () => {
  cluster.thaw()
  await Promise.all([here.stop(), there.stop()])
  await cluster.remove()
  expect([...here.logged, ...there.logged].filter((line) => line.level >= 50)).toEqual([])
})

const health = (server: TestServer) => server.nobody.get('/health').then(({ status }) => status)

test.each([
  ['crashed', () => cluster.stop('immediate'), () => cluster.start()],
  ['frozen', () => cluster.freeze(), () => cluster.thaw()],
])(
  'while the database is %s requests get 503, and then all works again',
  async (_, leave, comeBack) => {
    const game = await here.startGame()
    const socket = await there.nobody.socket()
    await socket.watch(game.id)
    const { player, view } = await game.turn()
    const move = () =>
      player.post(`${game.path}/moves`, { version: view.version, move: view.legalMoves[0] })

    await leave()
    const replies = await Promise.all([
      move(),
      move(),
      player.get(game.path),
      here.nobody.post('/users', { name: 'Oichi' }),
    ])
    for (const { status, body, headers } of replies)
      expect([status, body.code, headers.get('retry-after')]).toEqual([503, 'unavailable', '1'])
    expect([await health(here), await health(there)]).toEqual([503, 503])

    await comeBack()
    for (const server of [here, there])
      await expect.poll(() => health(server), { timeout: 60_000 }).toBe(200)
    const { moveCount } = await ok(move())
    expect(moveCount).toBe(1)
    await socket.view((shown) => shown.moveCount === 1)

    // Hints flow again too, which the sweep of watched games would hide.
    let heard = false
    there.hub.subscribe('test', ({ topic }) => (heard ||= topic === 'home'))
    await expect
      .poll(() => (here.hub.publish('test', { topic: 'home' }), heard), { timeout: 60_000 })
      .toBe(true)
  },
)

test('a slow statement is not taken for a database that is away', async () => {
  await expect(here.database.query('select pg_sleep(3.5)')).resolves.toHaveLength(1)
})

test('a job that ends during an outage is not run again', async () => {
  let runs = 0
  let outage: Promise<unknown> | undefined
  async function run() {
    if (++runs === 1) await (outage = cluster.stop())
  }
  here.jobs.handle({ once: { atOnce: 2, run } })
  await here.jobs.add({ kind: 'once', key: '', dueAt: 0 })
  await expect.poll(() => runs, { timeout: 60_000 }).toBe(1)
  await outage
  here.clock.advance(2 * LEASE_MS)
  await cluster.start()
  await expect
    .poll(() => cluster.query(`select from jobs where kind = 'once'`), { timeout: 60_000 })
    .toHaveLength(0)
  expect(runs).toBe(1)
})
