import { SILENCE_MS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'
import type { TestGame } from '../../support/table.ts'

const server = useServer()

const HOUR = 3_600_000
const CLOCK = { moveSeconds: 3600 }
const chosen = async (game: TestGame) =>
  (await game.record()).moves.filter((move: any) => move.cause !== 'forced')

test('at the deadline the stand-in makes one move, and the next player gets a full clock', async () => {
  const game = await server.startGame(4, CLOCK)
  const { seat } = await game.turn()
  await server.pass(HOUR - 60_000)
  expect(await chosen(game)).toEqual([])
  await server.pass(10 * HOUR)
  const moves = await chosen(game)
  expect(moves).toMatchObject([{ seat, cause: 'clock' }])
  expect(Date.parse((await game.view()).deadline) - Date.parse(moves[0].at)).toBe(HOUR)
})

test('a move made in time is not hurried by the deadline before it', async () => {
  const game = await server.startGame(4, CLOCK)
  await server.pass(0.6 * HOUR)
  await game.move()
  await server.pass(0.6 * HOUR)
  expect(await chosen(game)).toHaveLength(1)
  await server.pass(0.6 * HOUR)
  expect((await chosen(game)).map((move: any) => move.cause)).toEqual([undefined, 'clock'])
})

test('a game with everyone away pauses, and goes on when one returns', async () => {
  const game = await server.startGame(2, CLOCK)
  const { seat } = await game.turn()
  for (const own of [1 - seat, seat])
    await ok(game.players[own]!.post(`${game.path}/stand-in`, { seat: own }))
  await server.pass(100 * HOUR)
  expect(await game.view()).toMatchObject({ paused: true, moveCount: 0, deadline: null })

  await ok(game.players[1 - seat]!.post(`${game.path}/return`))
  await server.pass(0)
  expect(await game.view()).toMatchObject({ turn: 1 - seat, moveCount: 1 })
})

test('the stand-in moves at once for a silent player whose seat is handed over', async () => {
  const game = await server.startGame(2)
  const { seat } = await game.turn()
  await server.pass(SILENCE_MS)
  await ok(game.players[1 - seat]!.post(`${game.path}/stand-in`, { seat }))
  await server.pass(0)
  expect(await chosen(game)).toMatchObject([{ cause: 'clock' }])
})

test('a deadline that fell while no server ran is restarted in full', async () => {
  server.clock.advance(Date.now() - server.clock.now() - 2 * HOUR)
  const game = await server.startGame(2, CLOCK)
  await server.restart()
  await server.pass(0)
  const view = await game.view()
  expect(view.moveCount).toBe(0)
  expect(Date.parse(view.deadline) - Date.now()).toBeGreaterThan(0.9 * HOUR)
})
