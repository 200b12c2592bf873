import { moveKey } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()

test('bots play to the end, and a restart leaves no game waiting', async () => {
  const me = await server.signUp()
  const { id } = await ok(me.post('/games', { seats: 3, bots: ['easy'] }))
  await ok(me.post(`/games/${id}/bots`, { level: 'normal' }))
  let view
  for (let turns = 0; view?.status !== 'finished'; turns++) {
    if (turns === 3) await server.restart()
    await server.pass(0)
    view = await ok(me.get(`/games/${id}`))
    if (view.status === 'playing')
      await ok(me.post(`/games/${id}/moves`, { version: view.version, move: view.legalMoves[0] }))
  }
  const { moves } = await ok(me.get(`/games/${id}/record`))
  for (const { seat, cause } of moves)
    expect([seat === view.you ? undefined : 'bot', 'forced']).toContain(cause)
})

test('the only person at a table gets hints, and the game is marked', async () => {
  const me = await server.signUp()
  const { id } = await ok(me.post('/games', { seats: 2, bots: ['easy'] }))
  await server.pass(0)
  const hint = await ok(me.post(`/games/${id}/hints`))
  const view = await ok(me.get(`/games/${id}`))
  expect(view.hinted).toBe(true)
  expect(hint.moves.map(({ move }: any) => moveKey(move)).sort()).toEqual(
    view.legalMoves.map(moveKey).sort(),
  )
})

test('among people there are no hints', async () => {
  const game = await server.startGame(2)
  const { player } = await game.turn()
  expect((await player.post(`${game.path}/hints`)).body.code).toBe('hints-need-solo')
  expect((await game.view()).hinted).toBeUndefined()
})
