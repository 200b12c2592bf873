import { expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'
import { runVerify } from '../../support/verify.ts'

const server = useServer()

const run = (repair = false) => runVerify(server, repair)

async function spoiled(statement: string) {
  const game = await server.startGame()
  await game.finish()
  await server.database.query(statement, [game.id])
  return game
}

test('every game is read, over several pages', async () => {
  const host = await server.signUp()
  await Promise.all(Array.from({ length: 130 }, () => ok(host.post('/games', { seats: 3 }))))
  await (await server.startGame(3, { moveSeconds: 3600 })).move()
  expect(await run()).toEqual({ printed: 'Verified 131 games: no difference.', failure: undefined })
})

test.each([
  [`update games set status = 'open' where id = $1`, 'games.status is open, not finished'],
  [`update games set ended_at = ended_at + '1 ms' where id = $1`, 'games.ended_at is'],
  ['update players set margin = 999 where game_id = $1', 'players.margin is 999'],
  ['delete from players where game_id = $1', 'players lacks'],
  [
    `insert into players (game_id, user_id, size, standing) values ($1, $1, 2, 'left')`,
    'in excess',
  ],
  ['delete from games where id = $1', 'games has no row'],
])('it finds and repairs: %s', async (statement, difference) => {
  const game = await spoiled(statement)
  const { printed, failure } = await run()
  expect(printed).toMatch(new RegExp(`^Game ${game.id}: .*${difference}`))
  expect(failure).toContain('verify --repair')
  expect(await run(true)).toEqual({
    printed: expect.stringContaining('1 repaired'),
    failure: undefined,
  })
  expect((await run()).failure).toBeUndefined()
})

test.each([
  ['delete from events where game_id = $1 and version = 7', 'event 7 is missing'],
  ['update events set schema = 99 where game_id = $1 and version = 7', 'from a newer release'],
  [`delete from events where game_id = $1 and type = 'finished'`, 'the stored result is null'],
  [
    `update events set data = jsonb_set(data::jsonb, '{result,nobunaga}', '-1')::json where game_id = $1 and type = 'finished'`,
    'but the moves give',
  ],
])('it finds, and cannot repair: %s', async (statement, difference) => {
  const game = await spoiled(statement)
  const { printed, failure } = await run(true)
  expect(printed).toMatch(new RegExp(`^Game ${game.id}: .*${difference}`, 'm'))
  expect(failure).toContain('cannot be repaired')
})
