import { legalMoves } from '@nobunaga/engine'
import { sql } from 'kysely'
import { expect, onTestFinished, test, vi } from 'vitest'
import { lockUser } from '../../../src/people/accounts/sign-ins.ts'
import { makeBotMove } from '../../../src/table/turns/moves.ts'
import { Client, ok } from '../../support/client.ts'
import { startServer, useServer } from '../../support/server.ts'

const server = useServer()

const someoneWaitsForALock = () =>
  vi.waitUntil(async () => {
    const waiting = `select from pg_stat_activity
      where datname = current_database() and wait_event_type = 'Lock'`
    return (await server.database.query(waiting)).length > 0
  }, 10_000)

test('a takeback that meets the bot’s last move is refused, and leaves no fork', async () => {
  const player = await server.signUp()
  const { id } = await ok(player.post('/games', { seats: 2, bots: ['easy'] }))
  const other = await startServer(server.env)
  onTestFinished(other.stop)
  await Promise.all([server.jobs.stop(), other.jobs.stop()])
  const playOne = async () => {
    const { game, moves } = (await other.games.store.load(id)).table.play!
    const [move] = legalMoves(game)
    const { you, version } = await ok(player.at(other.url).get(`/games/${id}`))
    if (game.turn === you)
      await ok(player.at(other.url).post(`/games/${id}/moves`, { version, move }))
    else await other.games.execute(id, makeBotMove(moves.length, move!))
    return ok(player.at(other.url).get(`/games/${id}`))
  }
  let view = await playOne()
  while (view.moveCount < 6) view = await playOne()

  // The game ends at the other server, after this one has read it and decided on the fork.
  const { store } = server.games
  const load = store.load.bind(store)
  const spy = vi
    .spyOn(store, 'load')
    .mockImplementationOnce(load)
    .mockImplementationOnce(async () => {
      const stale = await load(id)
      while (view.status === 'playing') view = await playOne()
      return stale
    })
  const reply = await player.post(`/games/${id}/takeback`, { version: view.version })
  spy.mockRestore()
  expect([reply.status, reply.body.code]).toEqual([409, 'not-running'])
  expect((await ok(player.get('/me/games'))).games).toMatchObject([{ id, status: 'finished' }])
})

test('ending all other sign-ins also ends one that is being made', async () => {
  const player = await server.signUp()
  const { token, ending } = await server.database.db.transaction().execute(async (trx) => {
    await lockUser(trx, player.id!)
    const token = await server.signIns.addBrowser(trx, player.id!)
    const ending = player.delete('/me/sign-ins/others')
    await someoneWaitsForALock()
    return { token, ending }
  })
  await ok(ending)
  expect((await new Client(server.url, token).get('/me')).status).toBe(401)
})

test.each([
  ['POST', '/me/tokens', { name: 'Back door' }],
  ['POST', '/me/sign-in-link', undefined],
  ['POST', '/me/recovery-link', undefined],
  ['DELETE', '/me/sign-ins/others', undefined],
])('%s %s is refused to a sign-in that has just ended elsewhere', async (method, path, body) => {
  const player = await server.signUp()
  await ok(player.get('/me'))
  await sql`delete from sign_ins where user_id = ${player.id}`.execute(server.database.db)
  expect((await player.request(method, path, body)).status).toBe(401)
})

test('an account that has just been erased elsewhere is not told that it has a new name', async () => {
  const player = await server.signUp()
  await ok(player.get('/me'))
  await sql`update users set name = null where id = ${player.id}`.execute(server.database.db)
  expect((await player.patch('/me', { name: 'Ghost' })).status).toBe(401)
})
