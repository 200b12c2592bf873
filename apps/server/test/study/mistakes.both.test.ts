import { JUDGE_VERSION, SAMPLE_GAME } from '@nobunaga/bots'
import { performanceOf } from '@nobunaga/protocol'
import { beforeAll, expect, test, vi } from 'vitest'
import { ok } from '../support/client.ts'
import { playOut } from '../support/season.ts'
import { useServer } from '../support/server.ts'

const server = useServer()
const DAY = 86_400_000
// At move 41 of the sample, seat 1 wins by attacking Takeda, and attacks Azai–Asakura.
const [takeda, mori, played] = ['takeda', 'mori', 'azai-asakura'].map((faction) => ({
  type: 'attack',
  faction,
}))
let judged: string

beforeAll(async () => {
  judged = (await ok((await server.signUp()).post('/imports', SAMPLE_GAME))).id
  await ok(server.nobody.get(`/games/${judged}/review`))
  await server.pass(0)
})

/** The sample's judgements serve every game with its moves. */
async function copyJudgements(id: string) {
  await server.database.query(
    'insert into judgements select $1, judge, n, facts from judgements where game_id = $2',
    [id, judged],
  )
}

async function seated(player, cause = {}) {
  const moves = SAMPLE_GAME.moves.with(40, { ...SAMPLE_GAME.moves[40]!, ...cause })
  const { id } = await ok(player.post('/imports', { ...SAMPLE_GAME, moves }))
  await copyJudgements(id)
  await ok(player.put(`/games/${id}/my-seat`, { seat: 1 }))
  await server.pass(0)
  return id
}

const marked = async (player, id) =>
  (await ok(player.get(`/games/${id}/mistakes`))).mistakes.map(({ move }) => move)
const answer = (player, id, move, n = 41) =>
  player.post(`/games/${id}/mistakes/${n}/answers`, { move })
const due = async (player) => (await ok(player.get('/me/mistakes'))).due

test('a missed mistake comes back after 1, 3 and 7 days, and a repeated answer counts once', async () => {
  const player = await server.signUp()
  const id = await seated(player)
  const easy = await seated(player)
  const list = await ok(player.get(`/games/${id}/mistakes`))
  expect(list.mistakes).toContainEqual(
    expect.objectContaining({ move: 41, seat: 1, imported: true }),
  )
  expect(JSON.stringify(list)).not.toContain('takeda')
  expect(await ok(answer(player, easy, takeda))).toMatchObject({ found: true, dueOn: null })

  expect((await answer(player, id, { type: 'take-leader' })).body.code).toBe('illegal-move')
  expect((await answer(player, id, takeda, 1e12)).body.code).toBe('no-such-mistake')
  expect((await answer(await server.signUp(), id, takeda)).body.code).toBe('no-such-mistake')
  for (const move of [mori, played, null])
    expect(await ok(answer(player, id, move))).toMatchObject({
      found: false,
      best: { move: takeda, win: 1 },
      swing: { played, instead: takeda },
    })
  await ok(answer(player, id, takeda))
  const { dueOn } = await ok(answer(player, id, takeda))
  expect((await ok(player.get(`/me/mistakes?date=${dueOn}`))).due).toBe(1)

  for (const days of [1, 3, 7]) {
    await server.pass((days - 1) * DAY)
    expect(await due(player)).toBe(0)
    await server.pass(DAY)
    expect((await ok(player.get('/me/mistakes'))).mistakes).toMatchObject([{ game: id, move: 41 }])
    await Promise.all([ok(answer(player, id, takeda)), ok(answer(player, id, takeda))])
  }
  await server.pass(30 * DAY)
  expect(await due(player)).toBe(0)
})

test('a mistake whose loss is uncertain is not asked, even if it was due', async () => {
  const player = await server.signUp()
  const id = await seated(player)
  await ok(answer(player, id, null))
  await server.pass(DAY)
  expect(await due(player)).toBe(1)

  await server.database.query(
    `update mistakes set facts = jsonb_set(facts::jsonb, '{swing,unsure}', 'true')::json
     where game_id = $1`,
    [id],
  )
  expect([await due(player), await marked(player, id)]).toEqual([0, []])
  expect((await answer(player, id, takeda)).body.code).toBe('no-such-mistake')
})

test('my page waits for five games, agrees with the review, and folds no game', async () => {
  const player = await server.signUp()
  const ids = []
  while (ids.length < 4) ids.push(await seated(player))
  const few = { counted: 4, accuracy: null, costliest: null }
  expect(await ok(player.get('/me/performance'))).toMatchObject(few)

  const last = await seated(player)
  const { choices } = await ok(player.get(`/games/${last}/review`))
  const { accuracy } = performanceOf(choices.filter(({ seat }) => seat === 1))
  const load = vi.spyOn(server.games.store, 'load')
  const think = vi.spyOn(server.botPool, 'run')
  const page = await ok(player.get('/me/performance'))
  await server.pass(0)
  expect([load.mock.calls, think.mock.calls]).toEqual([[], []])
  vi.restoreAllMocks()
  expect(page).toMatchObject({ counted: 5, imported: 5, waiting: 0 })
  expect(page.accuracy).toBeCloseTo(accuracy!, 10)
  expect(page.stages.at(-1)).toMatchObject({ stage: 'battle2', accuracy: 0 })
  expect(page.costliest).toMatchObject({ kind: 'attack', count: 5 })
  expect(page.costliest.examples).toMatchObject(Array(3).fill({ move: 41, cost: 1 }))

  await ok(answer(player, last, null))
  await ok(player.delete(`/games/${last}/my-seat`))
  await server.pass(DAY)
  expect(await ok(player.get('/me/performance'))).toMatchObject(few)
  expect(await due(player)).toBe(0)

  await ok(player.put(`/games/${ids[0]}/my-seat`, { seat: 2 }))
  await server.pass(0)
  expect(await marked(player, ids[0])).not.toContain(41)
})

test('only my own choices count', async () => {
  const player = await server.signUp()
  for (const cause of [{ cause: 'clock' }, { cause: 'order' }, { cause: 'order', standIn: true }])
    expect(await marked(player, await seated(player, cause))).not.toContain(41)
  expect(await marked(player, await seated(player, { cause: 'order', sealed: true }))).toContain(41)

  const fork = { move: 41, seat: 1, bots: ['easy', 'easy'] }
  const { id } = await ok(player.post(`/games/${judged}/forks`, fork))
  await playOut(server, [player], id)
  await server.pass(5000)
  expect((await ok(player.get(`/games/${id}/mistakes`))).ready).toBe(false)
  await server.pass(0)
  expect(await ok(player.get(`/games/${id}/mistakes`))).toEqual({ ready: true, mistakes: [] })
})

test('an older judge’s findings are replaced, retries stay, and export and erasure cover both', async () => {
  const player = await server.signUp()
  const id = await seated(player)
  const { dueOn } = await ok(answer(player, id, mori))
  const before = await ok(player.get('/me/export'))
  expect(before.mistakes).toContainEqual(expect.objectContaining({ game: id, move: 41, dueOn }))
  expect(before.performances).toMatchObject([{ game: id, judge: JUDGE_VERSION }])

  const sql = (text) => server.database.query(text, [id])
  await sql('update performances set judge = judge - 1 where game_id = $1')
  await sql('update mistakes set cost = 0.5 where game_id = $1')
  await sql(`insert into mistakes select game_id, user_id, 2, kind, cost, facts from mistakes
    where game_id = $1 and move = 41`)
  expect(await ok(player.get('/me/performance'))).toMatchObject({ counted: 1, waiting: 1 })
  await server.pass(0)
  const again = async () => {
    await server.jobs.add({ kind: 'performance', key: id, dueAt: server.clock.now() })
    await server.pass(0)
  }
  await again()
  const { mistakes, performances } = await ok(player.get('/me/export'))
  expect([mistakes, performances]).toEqual([before.mistakes, before.performances])

  await ok(player.delete('/me'))
  await again()
  expect(await sql('select 1 from performances where game_id = $1')).toEqual([])
  expect(await sql('select 1 from mistakes where game_id = $1')).toEqual([])
})
