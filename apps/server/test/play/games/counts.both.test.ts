import { SAMPLE_GAME } from '@nobunaga/bots'
import { LIMITS } from '@nobunaga/protocol'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { ok, type Client, type Reply } from '../../support/client.ts'
import { pushKeys, startReceiver } from '../../support/receiver.ts'
import { startServer, useServer, type TestServer } from '../../support/server.ts'

const receiver = await startReceiver()
const server = useServer({ OUTBOUND_ALLOW: receiver.host, PUBLIC_URL: 'http://localhost' })

/** On PostgreSQL, every other request goes to a second server. */
let second: TestServer
beforeAll(async () => {
  second = server.env.DATABASE_URL ? await startServer(server.env) : server
  // Reviews are to stay in their queue.
  await Promise.all([server.jobs.stop(), second.jobs.stop()])
})
afterAll(async () => {
  if (second !== server) await second.stop()
  receiver.stop()
})

type Request = [by: Client, send: (client: Client) => Promise<Reply>]

/** Sends them all at once, and counts the replies by their code. */
async function race(requests: Request[]) {
  const replies = await Promise.all(
    requests.map(([by, send], n) => send(by.at((n % 2 ? server : second).url))),
  )
  const counts: Record<string, number> = {}
  for (const { body } of replies) counts[body.code ?? 'ok'] = (counts[body.code ?? 'ok'] ?? 0) + 1
  return counts
}
const times = <T>(count: number, make: (n: number) => T) =>
  Promise.all(Array.from({ length: count }, (_, n) => make(n)))

const pretend = (player: Client, standing: string, games: number) =>
  server.database.query(
    `insert into players (game_id, user_id, ended_at, size, standing)
     select gen_random_uuid(), $1, now(), 2, $2 from generate_series(1, ${games})`,
    [player.id, standing],
  )

test('simultaneous claims stop at the limit', async () => {
  const { path, players } = await server.startGame(2)
  const { invite } = await ok(players[0]!.get(path))
  const strangers = await times(25, () => server.signUp())
  const claim = (client: Client) => client.post(`${path}/claims`, { seat: 0, invite })
  expect(await race(strangers.map((by) => [by, claim]))).toEqual({
    ok: LIMITS.claims,
    'too-many-claims': 25 - LIMITS.claims,
  })
})

test('opening, joining, forks and rematches together stop at the limit of open tables', async () => {
  const player = await server.signUp()
  const host = await server.signUp()
  const { id: finished } = await ok(player.post('/imports', SAMPLE_GAME))
  const ways = await times(6, async (): Promise<Request[]> => {
    const { id } = await ok(host.post('/games', { seats: 3, listed: true }))
    const { path } = await server.startGame([player, host])
    for (const one of [player, host]) await ok(one.post(`${path}/cancel`))
    return [
      [player, (client) => client.post('/games', { seats: 2 })],
      [player, (client) => client.post(`/games/${id}/join`, {})],
      [player, (client) => client.post(`/games/${finished}/forks`, { move: 5 })],
      [player, (client) => client.post(`${path}/rematch`)],
    ]
  })
  await pretend(player, 'open', LIMITS.openTables - 3)
  expect(await race(ways.flat())).toEqual({ ok: 3, 'too-many-tables': 21 })
})

test('a game names its rematch only together with the table', async () => {
  const player = await server.signUp()
  const host = await server.signUp()
  const games = await times(8, async () => {
    const game = await server.startGame([player, host])
    for (const one of [player, host]) await ok(one.post(`${game.path}/cancel`))
    return game
  })
  await pretend(player, 'open', LIMITS.openTables - 1)
  const asks = games.map(({ path }): Request => [player, (one) => one.post(`${path}/rematch`)])
  expect(await race(asks)).toEqual({ ok: 1, 'too-many-tables': 7 })
  const views = await Promise.all(games.map((game) => game.view()))
  expect(views.filter(({ rematch }) => rematch)).toHaveLength(1)
})

test('simultaneous imports stop at the limit of a day', async () => {
  const player = await server.signUp()
  await pretend(player, 'imported', LIMITS.importsADay - 3)
  const imports = Array(12).fill([player, (client) => client.post('/imports', SAMPLE_GAME)])
  expect(await race(imports)).toEqual({ ok: 3, 'too-many-imports': 9 })
})

const subscribe = (client: Client) =>
  client.put('/me/push', { endpoint: receiver.open().url, keys: pushKeys() })

test('simultaneous tokens and push devices stop at their limits', async () => {
  const player = await server.signUp()
  const tokens = Array(30).fill([player, (client) => client.post('/me/tokens', { name: 'Bot' })])
  expect(await race(tokens)).toEqual({ ok: LIMITS.tokens, 'too-many-tokens': 30 - LIMITS.tokens })

  expect(await race(Array(20).fill([player, subscribe]))).toEqual({ ok: 20 })
  const devices = await server.database.query('select from channels where user_id = $1', [
    player.id,
  ])
  expect(devices).toHaveLength(LIMITS.pushDevices)
})

test('of push devices added at one instant, every server drops the same first', async () => {
  const player = await server.signUp()
  const added = await times(LIMITS.pushDevices, async () => (await ok(subscribe(player))).id)
  // Stored against the order of their ids, so that the rows' own order cannot pass for it.
  for (const id of added.sort().toReversed())
    await server.database.query(`update channels set created_at = '2020-01-01' where id = $1`, [id])
  const { id: latest } = await ok(subscribe(player))
  const kept = await server.database.query('select id from channels where user_id = $1', [
    player.id,
  ])
  expect(kept.map(({ id }) => id).sort()).toEqual([...added.slice(1), latest].sort())
})

test('one account’s reviews, opened signed out, leave the queue to the others', async () => {
  const reviewsOf = (maker: Client, count: number) =>
    times(count, async (): Promise<Request> => {
      const { id } = await ok(maker.post('/imports', SAMPLE_GAME))
      return [server.nobody, (client) => client.get(`/games/${id}/review`)]
    })
  const refused = 'too-many-analyses'
  const own = LIMITS.analysesOfUser
  expect(await race(await reviewsOf(await server.signUp(), own + 5))).toEqual({
    ok: own,
    [refused]: 5,
  })

  await server.database.query(
    `insert into jobs (kind, key, payload, due_at)
     select 'analysis', n::text, '{}', now() from generate_series(${own + 4}, ${LIMITS.queuedAnalyses}) as n`,
  )
  expect(await race(await reviewsOf(await server.signUp(), 3))).toEqual({ ok: 1, [refused]: 2 })
  const others = await times(8, async () => reviewsOf(await server.signUp(), 1))
  expect(await race(others.flat())).toEqual({ ok: 2, [refused]: 6 })
})
