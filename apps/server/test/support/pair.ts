import { afterAll, beforeAll, expect, test } from 'vitest'
import { Authenticator } from './authenticator.ts'
import { ok } from './client.ts'
import { startReceiver } from './receiver.ts'
import { startServer, type Env, type TestServer } from './server.ts'

const PUBLIC_URL = 'https://play.example.org'

/** What any two servers on one database must do, however they reach it. */
export function testTwoServers(database: () => Promise<Env>) {
  let here: TestServer
  let there: TestServer
  let receiver: Awaited<ReturnType<typeof startReceiver>>
  const pass = (ms: number) => Promise.all([here.pass(ms), there.pass(ms)])

  beforeAll(async () => {
    receiver = await startReceiver()
    const env = { ...(await database()), OUTBOUND_ALLOW: receiver.host, PUBLIC_URL }
    // Both find an empty database, and set out to migrate it.
    ;[here, there] = await Promise.all([startServer(env), startServer(env)])
  })
  afterAll(async () => {
    await Promise.all([here.stop(), there.stop()])
    receiver.stop()
    expect([...here.logged, ...there.logged].filter((line) => line.level >= 50)).toEqual([])
  })

  test('a game is played at each server in turn, and the sockets of both see it end', async () => {
    const game = await here.startGame(3)
    const sockets = await Promise.all([here.nobody.socket(), there.nobody.socket()])
    for (const socket of sockets) await socket.watch(game.id)
    let view = await game.view()
    for (let n = 0; view.status === 'playing'; n++) {
      game.players.forEach(
        (player, seat) => (game.players[seat] = player.at((n % 2 ? here : there).url)),
      )
      view = await game.move()
    }
    for (const socket of sockets) {
      expect((await socket.view(({ status }) => status === 'finished')).result).toEqual(view.result)
      const versions = socket.heard.flatMap((message) => message.view?.version ?? [])
      expect(versions).toEqual([...new Set(versions)].sort((a, b) => a - b))
    }
  })

  test('a hint reaches the other server', async () => {
    const player = await here.signUp()
    const socket = await player.at(there.url).socket()
    await socket.settled()
    await ok(player.post('/games', { seats: 2 }))
    expect(await socket.next()).toMatchObject({ type: 'changed', topic: 'home' })
  })

  test('a server that starts while another has run for days finds no outage', async () => {
    await here.database.query(
      `update uptimes set since = since - interval '3 days', until = now() - interval '4 minutes'`,
    )
    const third = await startServer(here.env)
    const { body } = await (await third.signUp()).get('/outages')
    await third.stop()
    expect(body).toEqual({ outages: [] })
  })

  test('of two different moves at two servers, one is stored', async () => {
    const game = await here.startGame(4)
    for (let round = 0; round < 5; round++) {
      const { player, view } = await game.turn()
      const moves = [view.legalMoves[0], view.legalMoves.at(-1)]
      const replies = await Promise.all(
        [here, there].map(({ url }, n) =>
          player.at(url).post(`${game.path}/moves`, { version: view.version, move: moves[n] }),
        ),
      )
      const statuses = replies.map(({ status }) => status)
      expect(statuses.toSorted()).toEqual([200, 409])
      expect((await game.record()).moves[view.moveCount]).toMatchObject(
        moves[statuses.indexOf(200)],
      )
    }
  })

  test('one server takes the answer to the other’s passkey challenge, and only one does', async () => {
    const player = await here.signUp()
    const device = new Authenticator(PUBLIC_URL)
    await ok(device.post(player.at(there.url), '/me/passkeys', await device.made(player)))
    const proof = await device.proof(there.nobody)
    const replies = await Promise.all(
      [here, there].map(({ nobody }) => device.post(nobody, '/sign-ins/passkey', proof)),
    )
    expect(replies.map(({ status }) => status).toSorted()).toEqual([201, 403])
  })

  test('two who ask for a match at once, each at both servers, meet at one table', async () => {
    for (let round = 0; round < 5; round++) {
      const players = await Promise.all([here.signUp(), there.signUp()])
      const asks = [here, there].flatMap(({ url }, n) =>
        [players[n]!, players[1 - n]!].map((player) => player.at(url)),
      )
      const views = await Promise.all(
        asks.map((player) => ok(player.post('/lobby/matches', { speed: 'days' }))),
      )
      expect(new Set(views.map(({ id }) => id)).size).toBe(1)
      const path = `/games/${views[0].id}`
      const { players: seated, you } = await ok(players[0].get(path))
      expect(seated).toHaveLength(2)
      await ok(players[you]!.post(`${path}/cancel`))
    }
  })

  test('a job runs on one server', async () => {
    const runs: string[] = []
    const keys = Array.from({ length: 40 }, (_, n) => String(n))
    for (const { jobs } of [here, there])
      jobs.handle({ count: { atOnce: 3, run: async ({ key }) => void runs.push(key) } })
    await Promise.all(
      keys.map((key) => here.jobs.add({ kind: 'count', key, dueAt: here.clock.now() + 500 })),
    )
    await pass(500)
    expect(runs.toSorted()).toEqual(keys.toSorted())
  })

  test('a missed deadline brings one move, and a turn one notice', async () => {
    const game = await here.startGame(3, { moveSeconds: 3600 })
    const { url, kinds } = receiver.open()
    for (const player of game.players) await ok(player.put('/me/webhook', { url }))
    const told = () => kinds().filter((kind) => kind === 'turn')
    await pass(61_000)
    await pass(0)
    expect(told()).toHaveLength(1)
    await pass(3600_000)
    expect((await game.record()).moves.map(({ cause }: any) => cause)).toEqual(['clock'])
    await pass(61_000)
    await pass(0)
    expect(told()).toHaveLength(2)
  })
}
