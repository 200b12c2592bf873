import { replay, resultOf } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { agreeToCancel } from '../../src/table/leaving/cancel.ts'
import { makeMove } from '../../src/table/turns/moves.ts'
import { givenGame } from './given.ts'

test.each([2, 3, 4, 5])(
  '%i people play to the end, and the record gives the same result',
  (size) => {
    const game = givenGame(size)
    game.finish()
    const view = game.view('Ann')
    expect(view).toMatchObject({ status: 'finished', turn: null, legalMoves: [] })

    const record = game.record()
    const { steps, failure } = replay(record)
    expect(failure).toBeNull()
    expect(resultOf(steps.at(-1)!.game)).toEqual(view.result)
    expect(record.deck).toHaveLength(size === 2 ? 48 : 60)
    expect(record.moves).toHaveLength(view.moveCount)
    expect(Object.keys(record.rules).sort()).toEqual([
      'cards',
      'hands',
      'headStart',
      'secondPreparation',
      'victory',
    ])
  },
)

test.each([1, 2, 3])('no one is ever asked for a forced move (deal %i)', (seed) => {
  const game = givenGame(3, { seed })
  while (game.table.status === 'playing') {
    expect(game.view(game.inTurn[0]).legalMoves.length).toBeGreaterThan(1)
    game.wait(1000)
    game.move()
  }
  const { moves } = game.record()
  // The last to take a column has no choice, and it is stored with the move before.
  expect(moves[2]).toMatchObject({ type: 'take-pair', cause: 'forced', at: moves[1].at })
})

test('a retry stores nothing, however late it comes', () => {
  const game = givenGame(4)
  const [mover] = game.inTurn
  const { version, legalMoves } = game.view(mover)
  const move = makeMove(mover, version, legalMoves[0])
  expect(game.when(move)).toMatchObject([legalMoves[0]])
  expect(game.when(move)).toEqual([])
  game.finish()
  expect(game.when(move)).toEqual([])
})

test('a move that was forced is not its player’s to retry', () => {
  const game = givenGame(3)
  game.move()
  game.move()
  const { seat, type, column } = game.record().moves[2]
  const again = makeMove(game.players[seat], game.table.version - 1, { type, column })
  expect(game.refusal(again)).toBe('409 old-version')
})

test('refusals come in order: seat, version, then the move itself', () => {
  const game = givenGame(2)
  const [mover, other] = game.inTurn
  const { version, legalMoves } = game.view(mover)
  const illegal = { type: 'take-leader' } as const
  expect(game.refusal(makeMove('Eve', 999, illegal))).toBe('403 not-seated')
  expect(game.refusal(makeMove(mover, 999, illegal))).toBe('409 old-version')
  expect(game.refusal(makeMove(mover, version - 1, legalMoves[0]))).toBe('409 old-version')
  expect(game.refusal(makeMove(mover, version, illegal))).toBe('422 illegal-move')
  expect(game.refusal(makeMove(other, version, legalMoves[0]))).toBe('422 not-your-turn')
})

test('an event that is no move does not make a version old', () => {
  const game = givenGame(2)
  const [mover, other] = game.inTurn
  const { version, legalMoves } = game.view(mover)
  game.when(agreeToCancel(other, []))
  expect(game.table.version).toBe(version + 1)
  expect(game.when(makeMove(mover, version, legalMoves[0]))).toMatchObject([legalMoves[0]])
})

test('a running game shows no undrawn card, and no other hand', () => {
  const game = givenGame(3)
  expect(game.record().deck).toHaveLength(6)
  game.playUntil(({ board }) => board.round === 2)
  expect(game.record().deck).toHaveLength(6 + 2 * 4)
  const handsShown = ({ board }: any) => board.players.map((player: object) => 'hand' in player)
  expect(handsShown(game.view('Ann'))).toEqual(game.players.map((user) => user === 'Ann'))

  const watched = game.view()
  expect(handsShown(watched)).toEqual([false, false, false])
  expect(watched).not.toHaveProperty('invite')
  expect(JSON.stringify(watched)).not.toContain('deck')
})
