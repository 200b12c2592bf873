import { FACTIONS } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'
import type { TestGame } from '../../support/table.ts'

const server = useServer()

const PAIRS = [0, 1, 2, 3, 4].map((column) => ({ type: 'take-pair', column }))
const CARDS = FACTIONS.map((faction) => ({ type: 'take-card', faction }))
const ATTACKS = FACTIONS.map((faction) => ({ type: 'attack', faction }))
const ANYTHING = [...PAIRS, ...CARDS, ...ATTACKS]

const order = (game: TestGame, seat: number, moves: object[], until: string, version?: number) =>
  game.players[seat]!.put(`${game.path}/orders`, { moves, until, version })
const standing = (game: TestGame, seat: number) =>
  ok(game.players[seat]!.get(`${game.path}/orders`))
const causes = async (game: TestGame, seat: number) =>
  (await game.record()).moves
    .filter((move: any) => move.seat === seat && move.cause !== 'forced')
    .map((move: any) => move.cause)

test('on one’s own turn an order plays at once, its first legal move', async () => {
  const game = await server.startGame(4)
  const { seat } = await game.turn()
  await ok(order(game, seat, [ATTACKS[0]!, PAIRS[4]!, PAIRS[2]!, PAIRS[1]!], 'next-move'))
  expect((await game.record()).moves).toMatchObject([{ seat, column: 2, cause: 'order' }])
  expect((await standing(game, seat)).moves).toEqual([])
})

test('an order for the next move is spent even if nothing fits, but not by a forced move', async () => {
  const game = await server.startGame(3)
  const { firstLeader } = await game.view()
  const second = (firstLeader + 1) % 3
  await ok(order(game, second, ATTACKS, 'next-move'))
  await ok(order(game, firstLeader, ATTACKS, 'next-move'))
  expect((await game.move()).turn).toBe(second)
  expect((await standing(game, second)).moves).toEqual([])

  const third = await server.startGame(3)
  const leader = (await third.view()).firstLeader
  await ok(order(third, leader, CARDS, 'next-move'))
  await third.playUntil(({ moveCount }) => moveCount > 8)
  expect((await third.record()).moves[2]).toMatchObject({ seat: leader, cause: 'forced' })
  expect((await causes(third, leader))[0]).toBe('order')
})

test('orders for the phase play the opening and the preparation, and stop at the battle', async () => {
  const game = await server.startGame(4)
  for (const seat of [0, 1, 2, 3]) await ok(order(game, seat, ANYTHING, 'phase-end'))
  const view = await game.view()
  expect(view.board.nobunaga.plan.length + view.board.nobunaga.reserve.length).toBeGreaterThan(0)
  const { moves } = await game.record()
  expect(moves.length).toBeGreaterThanOrEqual(24)
  expect(moves.filter((move: any) => move.type === 'attack' && move.cause === 'order')).toEqual([])
  for (const seat of [0, 1, 2, 3]) expect((await standing(game, seat)).moves).toEqual([])
})

test('orders to the end play a whole game, and survive a restart', async () => {
  const game = await server.startGame(2)
  const { seat } = await game.turn()
  await ok(order(game, 1 - seat, ANYTHING, 'game-end'))
  await server.restart()
  expect(await standing(game, 1 - seat)).toEqual({ moves: ANYTHING, until: 'game-end' })
  await ok(order(game, seat, ANYTHING, 'game-end'))
  expect((await game.view()).status).toBe('finished')
  expect((await order(game, seat, ANYTHING, 'game-end')).status).toBe(409)
})

test('a capped card is passed over, and the turn is the player’s own', async () => {
  const game = await server.startGame(2)
  await ok(
    order(
      game,
      0,
      CARDS.map((move) => ({ ...move, upTo: 0 })),
      'game-end',
    ),
  )
  await game.finish()
  expect(await causes(game, 0)).not.toContain('order')
})

test('giving and withdrawing an order shows nowhere, and blocks no move', async () => {
  const game = await server.startGame(3)
  const { seat, player, view } = await game.turn()
  const other = (seat + 2) % 3
  const socket = await player.socket()
  await socket.watch(game.id)
  await ok(order(game, other, ANYTHING, 'game-end', view.version))
  expect(await game.view(seat)).toEqual(view)
  expect((await standing(game, seat)).moves).toEqual([])
  expect((await player.get(`${game.path}/orders?seat=${other}`)).status).toBe(403)
  await ok(order(game, other, [], 'game-end'))
  await socket.settled()
  expect(socket.heard.map((message) => message.type)).toEqual(['game', 'pong'])

  const move = { version: view.version, move: view.legalMoves[0] }
  expect((await ok(player.post(`${game.path}/moves`, move))).turn).toBe(other)
  expect((await order(game, other, ANYTHING, 'game-end', view.version)).status).toBe(409)
})

test('an order saved during another’s move is not stranded', async () => {
  for (let n = 0; n < 5; n++) {
    const game = await server.startGame(4)
    const { seat, player, view } = await game.turn()
    const next = (seat + 3) % 4
    await Promise.all([
      ok(order(game, next, PAIRS, 'next-move')),
      ok(player.post(`${game.path}/moves`, { version: view.version, move: view.legalMoves[0] })),
    ])
    expect(await causes(game, next)).toEqual(['order'])
  }
})
