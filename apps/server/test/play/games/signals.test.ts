import { factionsOnOffer } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()

test('signals stay with their game’s seat after an erasure, and do not enter a fork', async () => {
  const game = await server.startGame(2)
  const { turn, version, board } = await game.view()
  const seat = 1 - turn
  const signals = [{ faction: factionsOnOffer(board)[0], say: 'want' }]
  await ok(game.players[seat]!.put(`${game.path}/signals`, { version, signals }))
  await game.finish()
  await ok(game.players[seat]!.delete('/me'))

  const reader = game.players[turn]!
  const { moves } = await ok(reader.get(`${game.path}/signals`))
  expect(moves[0]).toEqual({ move: 1, players: [{ seat, signals }] })
  const bots = ['easy']
  const fork = await ok(reader.post(`${game.path}/forks`, { move: 1, bots }))
  expect(fork.players[seat]).not.toHaveProperty('signals')
  expect(await ok(reader.get(`/games/${fork.id}/signals`))).toEqual({ moves: [] })
})
