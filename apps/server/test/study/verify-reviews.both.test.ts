import { SAMPLE_GAME } from '@nobunaga/bots'
import { beforeAll, expect, test } from 'vitest'
import { PAGE_ROWS } from '../../src/base/db/paged.ts'
import { ok, type Client } from '../support/client.ts'
import { useServer } from '../support/server.ts'
import { runVerify } from '../support/verify.ts'

const server = useServer()
const CLEAN = { printed: 'Verified 1 game and 1 review: no difference.', failure: undefined }
let player: Client
let id: string

beforeAll(async () => {
  player = await server.signUp()
  id = (await ok(player.post('/imports', SAMPLE_GAME))).id
  await ok(player.put(`/games/${id}/my-seat`, { seat: 1 }))
  await ok(player.get(`/games/${id}/review`))
  await server.pass(0)
  await ok(player.post(`/games/${id}/mistakes/41/answers`, { move: null }))
})

test.each([
  [`update performances set stages = '{}'`, 'performances has a wrong row'],
  ['update performances set hinted = true', 'performances has a wrong row'],
  ['update performances set judge = 99', 'performances has a wrong row'],
  ['delete from performances', 'performances lacks'],
  ['update mistakes set cost = cost / 2', 'mistakes has wrong rows'],
  ['delete from mistakes where move = 41', 'mistakes has wrong rows'],
  ['delete from judgements where n = 40', 'judgements do not fit'],
  [`update judgements set facts = '{"n": 40}' where n = 40`, 'judgements do not fit'],
  ['delete from judgements', 'judgements are missing'],
])('it finds and repairs: %s', async (statement, difference) => {
  const before = await ok(player.get('/me/export'))
  await server.database.query(statement)
  expect(await runVerify(server)).toEqual({
    printed: expect.stringContaining(`Review of game ${id}: ${difference}`),
    failure: 'Run "nobunaga verify --repair" to rebuild 1 review.',
  })
  expect((await runVerify(server, true)).printed).toContain('1 repaired')
  expect(await ok(player.get('/me/export'))).toEqual(before)
  await server.pass(0)
  expect(await runVerify(server)).toEqual(CLEAN)
})

test('rows of someone who has no seat are in excess', async () => {
  const stranger = await server.signUp()
  await server.database.query(
    `insert into performances
     select game_id, $1, judge, 0, ended_at, imported, hinted, stages from performances`,
    [stranger.id],
  )
  expect((await runVerify(server, true)).printed).toContain(`${stranger.id} in excess (repaired)`)
  expect((await ok(stranger.get('/me/export'))).performances).toEqual([])
  await server.pass(0)
})

test('retries outlast a seat that is given up, and are no fault meanwhile', async () => {
  const { mistakes, retries } = await ok(player.get('/me/export'))
  await ok(player.delete(`/games/${id}/my-seat`))
  await server.pass(0)
  expect(await ok(player.get('/me/export'))).toMatchObject({ mistakes: [], retries })
  expect(await runVerify(server)).toEqual(CLEAN)

  await ok(player.put(`/games/${id}/my-seat`, { seat: 1 }))
  await server.pass(0)
  expect(await ok(player.get('/me/export'))).toMatchObject({ mistakes, retries })
})

test('each game is visited once, over several pages and whichever table names it', async () => {
  const many = `from generate_series(1, ${PAGE_ROWS + 1})`
  await server.database.query(`insert into judgements (game_id, judge, n, facts)
    select gen_random_uuid(), 1, 0, '{}' ${many}`)
  await server.database.query(`insert into retries (game_id, user_id, move, finds)
    select gen_random_uuid(), '${player.id}', 1, 0 ${many}`)
  expect((await runVerify(server)).printed).toContain(`${2 * (PAGE_ROWS + 1) + 1} reviews`)
})
