import { expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()

const HOUR = 3_600_000

test('an answer to a request to cancel names it, so a late one makes no new request', async () => {
  const game = await server.startGame(3)
  const { cancelRequest } = await ok(game.players[0]!.post(`${game.path}/cancel`))
  const answer = `${game.path}/cancel?request=${cancelRequest.version}`
  expect((await ok(game.players[1]!.delete(answer))).cancelRequest).toBeUndefined()
  expect((await game.players[2]!.post(answer)).body.code).toBe('request-over')
})

test('time when no server ran is not silence, however often one is started', async () => {
  server.clock.advance(Date.now() - server.clock.now() - 50 * HOUR)
  const game = await server.startGame(2)
  const { seat } = await game.turn()
  const other = game.players[1 - seat]!
  await server.database.query(
    `update uptimes set since = now() - interval '60 hours', until = now() - interval '40 hours'`,
  )
  await server.restart()
  await server.restart()
  const { outages } = await ok(other.get('/outages'))
  const hours = outages.map(({ from, until }: any) => (Date.parse(until) - Date.parse(from)) / HOUR)
  expect(hours.map(Math.round)).toEqual([40])

  await server.pass(37 * HOUR)
  expect((await other.post(`${game.path}/stand-in`, { seat })).body.code).toBe('not-silent')
  expect((await ok(other.post(`${game.path}/cancel`))).status).toBe('playing')
  await server.pass(2 * HOUR)
  expect((await ok(other.post(`${game.path}/cancel`))).status).toBe('cancelled')
})
