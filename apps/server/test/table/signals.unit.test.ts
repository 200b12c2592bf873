import { FACTIONS } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import type { Command } from '../../src/table/model/state.ts'
import { makeMove } from '../../src/table/turns/moves.ts'
import { sealChoices } from '../../src/table/turns/sealing.ts'
import {
  giveSignals,
  hideChoices,
  pastSignals,
  showChoices,
} from '../../src/table/turns/signals.ts'
import { givenGame, HOUR, type TestTable } from './given.ts'

const signal = (game: TestTable, user: string, signals: any[], version = game.table.version) =>
  giveSignals(user, { version, signals })

/** Three players at the first round of the first preparation, with a choice for each. */
function firstRound(options = {}, seed = 1): TestTable {
  const game = givenGame(3, { ...options, seed })
  game.playUntil(({ board }) => board.phase === 'preparation')
  const { board, moveCount } = game.view()
  return moveCount > 3 || new Set(board.market).size < 4 ? firstRound(options, seed + 1) : game
}

test('signals replace each other, last for the round, and are kept with the moves that saw them', () => {
  const game = firstRound()
  const [, , last] = game.inTurn
  const seat = game.players.indexOf(last)
  const [, , want, keep] = game.view().board.market
  const first = [{ faction: want, say: 'want' }]
  const second = [{ faction: keep, say: 'keep' }]
  game.when(signal(game, last, [...first, ...first]))
  expect(game.seatOf(last).signals).toEqual(first)
  expect(game.when(signal(game, last, first))).toEqual([])
  game.when(signal(game, last, []))
  expect(game.seatOf(last)).not.toHaveProperty('signals')

  game.move()
  game.when(signal(game, last, second))
  game.move()
  expect(game.seatOf(last).signals).toEqual(second)
  const { version } = game.table
  game.move()
  expect(game.view().board.round).toBe(2)
  expect(game.seatOf(last)).not.toHaveProperty('signals')
  expect(game.refusal(signal(game, last, [], version))).toBe('409 old-version')
  game.finish()
  const players = [{ seat, signals: second }]
  expect(pastSignals(game.state, null)).toEqual([5, 6].map((move) => ({ move, players })))
})

test.each(['turns', 'rounds'])(
  'in %s, a signal changes no clock and makes no version old',
  (pace) => {
    const game = firstRound({ pace, moveSeconds: 86_400 })
    const [mover] = game.inTurn
    const before = game.view(mover)
    const signals = [{ faction: before.board.market[0], say: 'leave' }]
    game.wait(HOUR)
    for (const user of game.players) game.when(signal(game, user, signals, before.version))
    expect(game.view(mover)).toEqual({
      ...before,
      version: before.version + 3,
      players: before.players.map((player: any) => ({ ...player, signals })),
    })
    expect(game.when(makeMove(mover, before.version, before.legalMoves[0]))).toHaveLength(1)
  },
)

test('only a player signals, and only on what is on offer', () => {
  const game = givenGame(3)
  const offers = {
    opening: (board: any) => board.columns.flat(),
    preparation: (board: any) => board.market,
    battle: (board: any) => board.nobunaga.plan,
  }
  for (const [phase, offer] of Object.entries(offers)) {
    game.playUntil(({ board }) => board.phase === phase)
    for (const faction of FACTIONS)
      expect(game.refusal(signal(game, 'Ann', [{ faction, say: 'want' }]))).toMatch(
        offer(game.view().board).includes(faction) ? /^stored/ : '422 not-on-offer',
      )
  }
  expect(game.refusal(signal(game, 'Fay', []))).toBe('403 not-seated')
  expect(game.refusal(signal(game, 'Ann', [], game.table.version + 1))).toBe('409 old-version')
  game.finish()
  expect(game.refusal(signal(game, 'Ann', []))).toBe('409 not-running')
})

test('a dismissed player’s signals go with them', () => {
  const game = firstRound()
  game.when(signal(game, 'Ben', [{ faction: game.view().board.market[0], say: 'want' }]))
  game.when(() => ({ events: [{ type: 'dismissed', user: 'Ben' }] }))
  expect(game.seatOf('Ben')).not.toHaveProperty('signals')
})

test('a sealed list is shown until it is hidden or changed', () => {
  const game = firstRound()
  const [, , last] = game.inTurn
  const { version, candidates } = game.view(last)
  const shownAfter = (command: Command) => (game.when(command), game.seatOf(last).shownChoices)
  const show = showChoices(last, version)
  expect(game.refusal(show)).toBe('409 nothing-sealed')
  expect(shownAfter(sealChoices(last, { version, moves: candidates }))).toBeUndefined()
  expect(shownAfter(show)).toEqual(candidates)
  expect(game.when(show)).toEqual([])
  expect(shownAfter(hideChoices(last))).toBeUndefined()
  expect(game.when(hideChoices(last))).toEqual([])

  game.when(show)
  game.move()
  expect(pastSignals(game.state, null)).toMatchObject([
    { move: 4, players: [{ shownChoices: candidates }] },
  ])
  expect(shownAfter(sealChoices(last, { version, moves: candidates.slice(1) }))).toBeUndefined()
})
