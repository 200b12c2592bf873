import { JUDGE_VERSION, JUDGE_WORK, judgeGame, SAMPLE_GAME } from '@nobunaga/bots'
import { stretchesOf, summarise } from '@nobunaga/bots'
import { isSolvable } from '@nobunaga/engine'
import { LIMITS } from '@nobunaga/protocol'
import { expect, test, vi } from 'vitest'
import { json } from '../../src/base/db/database.ts'
import { storedForms } from '../../src/base/db/migrations/stored-forms.ts'
import { ok } from '../support/client.ts'
import { playOut } from '../support/season.ts'
import { useServer } from '../support/server.ts'

const server = useServer()
const total = SAMPLE_GAME.moves.length
const steps = judgeGame(SAMPLE_GAME, JUDGE_WORK / 100)
const expected = { judge: JUDGE_VERSION, ...summarise(SAMPLE_GAME, steps) }

const finishedGame = async () =>
  (await ok((await server.signUp()).post('/imports', SAMPLE_GAME))).id
const review = (id) => ok(server.nobody.get(`/games/${id}/review`))
const stored = (id) =>
  server.database.db.selectFrom('judgements').selectAll().where('game_id', '=', id).execute()

test('opening a review has the game judged, and watchers hear of the progress', async () => {
  const id = await finishedGame()
  const socket = await server.nobody.socket()
  await socket.watch(id)
  expect(await review(id)).toMatchObject({ complete: false, total, defeats: [] })

  expect(await socket.next(({ type }) => type === 'changed')).toMatchObject({
    topic: 'analysis',
    game: id,
  })
  expect((await review(id)).judged).toBeGreaterThan(0)
  await server.pass(0)
  expect(await review(id)).toEqual(expected)
})

test('a restart goes on from what was judged, unasked', async () => {
  const id = await finishedGame()
  await review(id)
  await expect.poll(() => stored(id), { timeout: 60_000, interval: 5 }).not.toEqual([])
  await server.restart()
  await server.pass(0)
  expect(await stored(id)).toHaveLength(total)
  expect(await review(id)).toEqual(expected)
})

test('only what is missing is judged, and once', async () => {
  const id = await finishedGame()
  await review(id)
  await server.pass(0)
  const [, second] = stretchesOf(SAMPLE_GAME)
  await server.database.query('delete from judgements where game_id = $1 and n < $2', [
    id,
    second.to,
  ])

  const think = vi.spyOn(server.botPool, 'run')
  const partial = await Promise.all([review(id), review(id), review(id)])
  expect(partial.map(({ judged }) => judged)).toContain(total - second.to)
  await server.pass(0)
  expect(think.mock.calls.map(([{ urgency }, , , n]) => `${urgency} ${n}`)).toEqual([
    `review ${second.from}`,
    'review 0',
  ])
  think.mockRestore()
})

test('a game that the first judge reviewed is judged again', async () => {
  const id = await finishedGame()
  const rows = steps.map(({ n, seat, exact, moves }) => {
    const facts = json({ n, version: 1, seat, exact, moves })
    return { game_id: id, judge: 1, n, facts }
  })
  await server.database.db.insertInto('judgements').values(rows).execute()

  await server.database.query(storedForms[0]!)
  expect(await review(id)).toMatchObject({ judge: JUDGE_VERSION, complete: false })
  await server.pass(0)
  expect(await review(id)).toEqual(expected)
  expect((await stored(id)).map(({ judge }) => judge)).toEqual(Array(total).fill(JUDGE_VERSION))
})

test('a fork’s review has the moves before it as inherited', async () => {
  const player = await server.signUp()
  const source = await finishedGame()
  const move = expected.defeats[0].swing.move
  const { id } = await ok(
    player.post(`/games/${source}/forks`, { move: move - 1, bots: ['easy', 'easy'] }),
  )
  await playOut(server, [player], id)
  await review(id)
  await server.pass(0)
  const { inherited, choices, complete } = await review(id)
  expect([inherited, complete]).toEqual([move - 1, true])
  expect(choices.find((choice) => !choice.inherited).move).toBe(move)
})

test('in its spare time the server judges a game that no one has opened, but no running one', async () => {
  const running = await server.startGame()
  const id = await finishedGame()
  while ((await stored(id)).length < total) {
    await server.analyses.useSpareTime()
    await server.pass(0)
  }
  expect(await review(id)).toEqual(expected)
  expect((await server.nobody.get(`${running.path}/review`)).body.code).toBe('not-over')
  expect(await stored(running.id)).toEqual([])
})

test('a game is judged from its last market on, and its review is complete when first opened', async () => {
  const game = await server.startGame()
  const prepare = () => game.players[0].post(`${game.path}/review`)
  expect((await prepare()).body.code).toBe('not-over')

  await game.playUntil(({ board }) => isSolvable(board))
  await ok(prepare())
  await server.pass(0)
  const atLastMarket = await stored(game.id)
  await game.move()
  await ok(prepare())
  await server.pass(0)
  expect(await stored(game.id)).toHaveLength(atLastMarket.length)
  expect((await server.nobody.get(`${game.path}/review`)).body.code).toBe('not-over')

  await game.finish()
  await ok(prepare())
  await server.pass(0)
  const record = await game.record()
  // A forced move may have followed the last market at once.
  expect(atLastMarket).toHaveLength(stretchesOf(record).at(-1)!.from)
  expect(await review(game.id)).toMatchObject(
    summarise(record, judgeGame(record, JUDGE_WORK / 100)),
  )
})

test('past the limit of queued analyses, a new one is refused for a while', async () => {
  const id = await finishedGame()
  await server.database.query(
    `insert into jobs (kind, key, payload, due_at)
     select 'analysis', n::text, '{}', '9999-01-01' from generate_series(1, ${LIMITS.queuedAnalyses}) as n`,
  )
  const { status, headers, body } = await server.nobody.get(`/games/${id}/review`)
  expect([status, body.code, headers.get('retry-after')]).toEqual([429, 'too-many-analyses', '60'])

  await server.database.query(`update jobs set key = $1 where kind = 'analysis' and key = '1'`, [
    id,
  ])
  expect((await review(id)).complete).toBe(false)
})
