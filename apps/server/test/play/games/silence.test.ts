import { expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'
import type { TestGame } from '../../support/table.ts'

const server = useServer()

const HOUR = 3_600_000
const DAY = 24 * HOUR

test.each(['turns', 'rounds'])('silence does not undercut a week’s clock in %s', async (pace) => {
  const game = await server.startGame(2, { pace, moveSeconds: (7 * DAY) / 1000 })
  const { seat, view } = await game.turn()
  const other = game.players[1 - seat]!
  await ok(other.put(`${game.path}/choices`, { version: view.version, moves: [] }))
  await server.pass(7 * DAY - HOUR)
  expect((await other.post(`${game.path}/stand-in`, { seat })).body).toMatchObject({
    code: 'not-silent',
    detail: expect.stringContaining('miss a deadline and keep the table waiting for 168 hours'),
  })
  expect((await ok(other.post(`${game.path}/cancel`))).status).toBe('playing')

  await server.pass(HOUR)
  const { players } = await ok(other.post(`${game.path}/stand-in`, { seat }))
  expect(players[seat].away).toBe('silent')
})

test('handing over one’s own seat does not shorten a week’s clock either', async () => {
  const game = await server.startGame(2, { moveSeconds: (7 * DAY) / 1000 })
  await ok(game.players[0]!.post(`${game.path}/stand-in`, { seat: 0 }))
  await server.pass(3 * DAY)
  expect((await ok(game.players[1]!.post(`${game.path}/cancel`))).status).toBe('playing')
})

const marked = async (game: TestGame, flag: string) =>
  (await game.view()).players.flatMap((player: any, seat: number) => (player[flag] ? seat : []))

test('a request to cancel can be declined, and a late agreement makes no new one', async () => {
  const game = await server.startGame(3)
  const { cancelRequest } = await ok(game.players[0]!.post(`${game.path}/cancel`))
  const answer = `${game.path}/cancel?request=${cancelRequest.version}`
  expect((await ok(game.players[1]!.delete(answer))).cancelRequest).toBeUndefined()
  expect((await game.players[2]!.post(answer)).body.code).toBe('request-over')
  expect([await marked(game, 'cancels'), await marked(game, 'declines')]).toEqual([[], [1]])

  await game.playUntil(({ turn }) => turn === 0)
  await game.move()
  expect(await marked(game, 'declines')).toEqual([])
})

test('a request to cancel lapses after three days', async () => {
  const game = await server.startGame(2)
  const { seat, player } = await game.turn()
  const other = game.players[1 - seat]!
  const { cancelRequest } = await ok(other.post(`${game.path}/cancel`))
  expect(Date.parse(cancelRequest.until) - server.clock.now()).toBeCloseTo(3 * DAY, -5)
  await server.pass(3 * DAY)
  const late = await player.post(`${game.path}/cancel?request=${cancelRequest.version}`)
  expect(late.body.code).toBe('request-over')
  expect((await ok(player.post(`${game.path}/cancel`))).status).toBe('playing')
  expect(await marked(game, 'cancels')).toEqual([seat])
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
