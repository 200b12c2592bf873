import { expect, test, vi } from 'vitest'
import { ok } from '../support/client.ts'
import { DELAY, HOUR, useServerAndReceiver } from './setting.ts'

const { server, receiver, hookUp } = await useServerAndReceiver()

async function hookedGame(size = 2, options = {}) {
  const game = await server.startGame(size, options)
  const hooks = await Promise.all(game.players.map((player) => hookUp(player)))
  const mover = async () => hooks[(await game.view()).turn]!
  return { game, hooks, mover }
}

test('a turn is told once, after the delay, and the others hear of the start', async () => {
  const { game, hooks, mover } = await hookedGame(3)
  await server.pass(DELAY / 2)
  expect(hooks.flatMap((hook) => hook.notices())).toEqual([])

  await server.pass(DELAY / 2)
  await server.games.execute(game.id, () => ({ events: [{ type: 'clock-restarted' }] }))
  await server.pass(24 * HOUR)
  const first = await mover()
  expect(first.notices()).toEqual([
    {
      kind: 'turn',
      game: game.id,
      text: expect.stringMatching(
        /^Your turn .*\nThe game has begun.*\nTake a pair of cards: .+ \+ .+, .+ \+ .+, or .+ \+ .+\.$/,
      ),
      url: `${server.url}/games/${game.id}`,
    },
  ])
  for (const hook of hooks) if (hook !== first) expect(hook.kinds()).toEqual(['start'])
})

test('no notice goes to someone who has moved by then', async () => {
  const { game, mover } = await hookedGame(4)
  const first = await mover()
  await server.pass(10_000)
  await game.move()
  const second = await mover()
  await server.pass(DELAY - 10_000)
  expect(second.notices()).toEqual([])
  await server.pass(10_000)
  expect(second.kinds()).toEqual(['turn'])
  expect(first.notices()).toEqual([])
})

test('every turn of a slow game is told, with what happened, and then the result', async () => {
  const { game, hooks, mover } = await hookedGame()
  const turns = [0, 0]
  for (let view = await game.view(); view.status === 'playing'; view = await game.move()) {
    await server.pass(DELAY)
    expect((await mover()).kinds().filter((kind) => kind === 'turn')).toHaveLength(
      ++turns[view.turn]!,
    )
  }
  await server.pass(0)
  await ok(game.players[0]!.post(`${game.path}/rematch`))
  await server.pass(DELAY)

  const notices = hooks[0]!.notices().filter((notice) => notice.game === game.id)
  const texts = hooks.flatMap((hook) => hook.notices().map(({ text }) => text)).join('\n')
  expect(texts).toMatch(/\n(Hideyoshi|Mitsuhide) took \S+\.\n/)
  expect(texts).toMatch(/ attacked \S+: \w+ \+\d/)
  expect(texts).not.toContain('undefined')
  const results = notices.filter(({ kind }) => kind === 'result')
  expect(results).toMatchObject([{ url: `${server.url}/games/${game.id}?watch` }])
  expect(results[0].text).toContain('The last battle is over')
  expect(results[0].text).not.toMatch(/Nobunaga \d|You won/)
})

test('a quick game writes one job in all, and still tells its result', async () => {
  const save = vi.spyOn(server.games as any, 'save')
  const { game, hooks } = await hookedGame()
  await game.finish()
  // Planned again as if no time had passed, so that a slow machine makes no slow moves.
  const planned: string[] = []
  for (const [change] of save.mock.calls as any[]) {
    const now = change.before?.table.play?.turnSince ?? change.now
    const { jobs } = await server.games['planned']({ ...change, now })
    planned.push(...jobs.map(({ kind, key }) => `${kind} ${key}`))
  }
  save.mockRestore()
  expect(planned.filter((job) => job.endsWith(game.id))).toEqual([`notices ${game.id}`])
  await server.pass(DELAY)
  expect(hooks.map((hook) => hook.kinds().at(-1))).toEqual(['result', 'result'])
})

test('a warning comes with a quarter of the clock left', async () => {
  const { mover } = await hookedGame(2, { moveSeconds: 24 * 3600 })
  await server.pass(DELAY)
  await server.pass(17 * HOUR)
  const hook = await mover()
  expect(hook.kinds()).toEqual(['turn'])
  await server.pass(HOUR)
  await server.pass(HOUR)
  expect(hook.kinds()).toEqual(['turn', 'deadline'])
  expect(hook.notices()[1].text).toContain('6 hours left')
})

test('a notice outlives a restart', async () => {
  const { mover } = await hookedGame()
  const ahead = server.clock.now() - Date.now()
  await server.restart()
  await server.pass(ahead + DELAY + 1000)
  expect((await mover()).kinds()).toEqual(['turn'])
})

test('the players hear that a game was cancelled', async () => {
  const { game, hooks } = await hookedGame()
  for (const player of game.players) await ok(player.post(`${game.path}/cancel`))
  await server.pass(DELAY)
  expect(hooks.map((hook) => hook.kinds())).toEqual([['cancelled'], ['cancelled']])
})

test.each([
  ['ja', 'あなたの番です'],
  ['zh-Hant', '輪到你了'],
])('a notice in %s begins with %s', async (language, title) => {
  const { game, mover } = await hookedGame()
  await ok((await game.turn()).player.patch('/me/notices', { language }))
  await server.pass(DELAY)
  expect((await mover()).notices()[0].text).toMatch(new RegExp(`^${title}`))
})

test('a table’s webhook hears whose turn it is, and its address is shown to no one', async () => {
  const game = await server.startGame(2)
  const [setter, other] = game.players
  const hook = receiver.open()
  const stranger = await server.signUp()
  expect((await stranger.put(`${game.path}/webhook`, { url: hook.url })).status).toBe(403)
  await ok(setter!.put(`${game.path}/webhook`, { url: hook.url }))
  expect((await ok(other!.get(`${game.path}/notices`))).webhook.address).toBe(receiver.host)

  await server.pass(DELAY)
  await ok(other!.post(`${game.path}/webhook/test`))
  const { turn, players } = await game.view()
  expect(hook.kinds()).toEqual(['turn', 'test'])
  expect(hook.notices()[0].text).toContain(`${players[turn].name}’s turn`)

  await ok(other!.delete(`${game.path}/webhook`))
  await game.move()
  await server.pass(DELAY)
  expect(hook.notices()).toHaveLength(2)
})

test('the table sees, live, who cannot be reached', async () => {
  const game = await server.startGame(2)
  const unreachable = async () =>
    (await ok(game.players[0]!.get(`${game.path}/notices`))).unreachable
  const socket = await game.players[0]!.socket()
  await socket.watch(game.id)
  expect(await unreachable()).toEqual([0, 1])

  const hook = await hookUp(game.players[1]!)
  await socket.next(({ topic, game: id }) => topic === 'notices' && id === game.id)
  expect(await unreachable()).toEqual([0])
  hook.answer(404)
  await hook.test()
  expect(await unreachable()).toEqual([0, 1])
  socket.ws.close()
})

test('the table hears of a claim, and the holder of its key too', async () => {
  const { game, hooks } = await hookedGame()
  const { invite, players } = await game.view()
  const { id } = await ok((await server.signUp()).post(`${game.path}/claims`, { invite, seat: 1 }))
  await server.pass(0)
  expect(hooks.map((hook) => hook.kinds())).toEqual([['claim'], ['claim']])
  expect(hooks[0]!.notices()[0].text).toContain(`asks for ${players[1].name}’s seat`)
  expect(hooks[1]!.notices()[0].text).toContain('asks for your seat')

  await ok(game.players[0]!.post(`${game.path}/claims/${id}/approval`))
  await server.pass(0)
  expect(hooks.map((hook) => hook.kinds())).toEqual([['claim'], ['claim', 'key']])
})

test('an erased player’s channels go, but a table’s webhook stays while a player does', async () => {
  const { game, hooks } = await hookedGame()
  const leaving = game.players[0]!
  const tableHook = receiver.open()
  await ok(leaving.put(`${game.path}/webhook`, { url: tableHook.url }))
  const { channels } = await ok(leaving.get('/me/export'))
  expect(channels.map(({ address }: any) => address)).toEqual([receiver.host, receiver.host])

  await ok(leaving.delete('/me'))
  await server.pass(0)
  await server.pass(DELAY)
  expect([hooks[0]!.kinds(), tableHook.kinds(), hooks[1]!.kinds()]).toEqual([
    [],
    ['turn'],
    ['turn'],
  ])

  await ok(game.players[1]!.delete('/me'))
  const kept = server.database.db.selectFrom('channels').where('game_id', '=', game.id)
  expect(await kept.select('id').execute()).toEqual([])
})

test('a player is asked once', async () => {
  const player = await server.signUp()
  expect((await ok(player.get('/me/notices'))).ask).toBe(true)
  await ok(player.patch('/me/notices', { asked: true }))
  expect((await ok(player.get('/me/notices'))).ask).toBe(false)
})
