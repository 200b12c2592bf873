import { dailyPuzzle, PUZZLES } from '@nobunaga/bots'
import { legalMoves, moveKey, replay, resultOf } from '@nobunaga/engine'
import { DAY_MS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { utcDate } from '../../src/table/model/instant.ts'
import { ok, type Client } from '../support/client.ts'
import { useServer } from '../support/server.ts'

const server = useServer()

const dateIn = (days: number) => utcDate(server.clock.now() + days * DAY_MS)

async function open(id: string) {
  const { record } = await ok(server.nobody.get(`/puzzles/${id}`))
  const { game } = replay(record).steps.at(-1)!
  const send = (who: Client, move: object, after?: object[]) =>
    who.post(`/puzzles/${id}/answers`, { move, after })
  const { solution } = await ok(send(server.nobody, legalMoves(game)[0]!))
  const wrong = legalMoves(game).find((move) => moveKey(move) !== moveKey(solution))!
  return { record, game, send, solution, wrong }
}

test('anyone can page through the puzzles, which tell no answer', async () => {
  const listed = []
  for (let after = ''; after !== null;) {
    const page = await ok(server.nobody.get(`/puzzles?limit=100${after && `&after=${after}`}`))
    listed.push(...page.puzzles)
    after = page.next
  }
  expect(listed.map(({ id }) => id)).toEqual(PUZZLES.map(({ id }) => id))
  expect(Object.keys(listed[0]).sort()).toEqual(['id', 'level', 'record'])
  expect((await server.nobody.get('/puzzles/nothing')).body.code).toBe('no-such-puzzle')
})

test('a puzzle is played out to a win, and an answer that does not fit is refused', async () => {
  const { record, game, send, solution, wrong } = await open(PUZZLES.at(-1)!.id)
  expect(await ok(send(server.nobody, wrong))).toMatchObject({ correct: false, solution })

  const moves: any[] = []
  const now = () => replay({ ...record, moves: [...record.moves, ...moves] }).steps.at(-1)!.game
  while (now().turn !== null) {
    const { solution } = await ok(send(server.nobody, legalMoves(now())[0]!, moves))
    const { correct, line } = await ok(send(server.nobody, solution, moves))
    expect(correct).toBe(true)
    moves.push(...line)
  }
  expect(resultOf(now()).winners).toContain(game.turn)

  const pair = { type: 'take-pair', column: 0 }
  for (const [move, after] of [[pair], [solution, [pair]], [solution, moves]])
    expect((await send(server.nobody, move, after)).body.code).toBe('illegal-move')
})

test('only the first answer counts, and a group sees who solved the day’s puzzle', async () => {
  const aki = await server.signUp('Aki')
  const ben = await server.signUp('Ben')
  const stranger = await server.signUp()
  const group = await ok(aki.post('/groups', { name: 'Thursday' }))
  await ok(ben.post(`/groups/${group.id}/join`, { invite: group.invite }))
  const dailyOn = async (date: string) =>
    (await ok(server.nobody.get(`/puzzles/index?date=${date}`))).daily
  const date = dateIn(1)
  const daily = await dailyOn(date)
  expect(await dailyOn(dateIn(2))).not.toBe(daily)
  expect(await dailyOn('1901-01-01')).toMatch(/^\w{8}$/)

  const { send, solution, wrong } = await open(daily)
  for (const move of [solution, wrong, solution]) await ok(send(aki, move))
  for (const move of [wrong, solution]) await ok(send(ben, move))
  await ok(send(stranger, solution))

  expect((await ok(ben.get('/me/puzzles'))).results).toEqual([{ id: daily, solved: false, date }])
  expect((await ok(aki.get('/me/export'))).puzzles).toMatchObject([{ id: daily, solved: true }])
  const solvers = `/groups/${group.id}/puzzle?date=${date}`
  expect(await ok(ben.get(solvers))).toEqual({
    puzzle: daily,
    solvers: [{ id: aki.id, name: 'Aki' }],
  })
  expect((await stranger.get(solvers)).status).toBe(403)

  await ok(aki.delete('/me'))
  const kept = server.database.db.selectFrom('puzzle_results').where('user_id', '=', aki.id!)
  expect(await kept.selectAll().execute()).toEqual([])
})

test('results that come later count for their days, and replace none', async () => {
  const aki = await server.signUp('Aki')
  const group = await ok(aki.post('/groups', { name: 'Thursday' }))
  const ofDay = (days: number) => ({
    id: dailyPuzzle(dateIn(days)).id,
    solved: true,
    date: dateIn(days),
  })
  const send = (...results: object[]) => aki.post('/me/puzzles', { results })
  const solvers = async () => (await ok(aki.get(`/groups/${group.id}/puzzle`))).solvers

  // Today's puzzle was last that of a year ago.
  const results = [ofDay(-366), { id: PUZZLES[0]!.id, solved: false }, ofDay(-3)]
  expect(await ok(send(...results))).toEqual({ results })
  expect(await solvers()).toEqual([])
  await server.pass(1000)

  const opposite = results.map((result) => ({ ...result, solved: !result.solved }))
  const untrue = [ofDay(5), ofDay(-400), { ...ofDay(-8), date: dateIn(-9) }]
  expect((await ok(send(...opposite, ofDay(0), ...untrue))).results).toEqual([
    ...results,
    ofDay(0),
    ...untrue.map(({ id, solved }) => ({ id, solved })),
  ])
  expect(await solvers()).toEqual([{ id: aki.id, name: 'Aki' }])
  expect((await send({ id: 'nothing', solved: true })).body.code).toBe('no-such-puzzle')
})
