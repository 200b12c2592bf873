import { legalMoves, sameMove, resultOf } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { randomGame, setupFor } from '../../engine/test/tables.ts'
import { JUDGE_VERSION, summarise } from '../src/index.ts'

const { record: byHand, games } = randomGame(setupFor(3))
const turnsUpCards = (n) => games[n + 1].deck.length < games[n].deck.length
const isChoice = (n) => legalMoves(games[n]).length > 1
/** The positions at which a seat chose, and no card came up. */
const choicesOf = (seat) =>
  [...byHand.moves.keys()].filter((n) => games[n].turn === seat && isChoice(n) && !turnsUpCards(n))
const [own, ordered] = choicesOf(0)
const [rivals] = choicesOf(2)
const market = byHand.moves.findIndex((_, n) => n > 5 && turnsUpCards(n))
const record = {
  ...byHand,
  moves: byHand.moves.with(ordered, { ...byHand.moves[ordered], cause: 'order' }),
}
const end = Number(resultOf(games.at(-1)).winners.includes(0))

/**
 * Judgements in which seat 0's chance moves only as told: by the move played at a position
 * (`chosen`), or between that position and the next (`later`). The last market settles the game.
 */
function review({ chosen = {}, later = {}, error = 0.001 }) {
  const lastMarket = byHand.moves.findLastIndex((_, n) => turnsUpCards(n))
  let chance = 0.6
  const steps = record.moves.map((played, n) => {
    const moves = legalMoves(games[n]).map((move) => {
      const chances = [chance + (sameMove(move, played) ? (chosen[n] ?? 0) : 0), 0.5, 0.5]
      const errors = [error, error, error]
      return { move, win: chances[played.seat], margin: 0, chances, nobunaga: 0.1, error, errors }
    })
    chance = n === lastMarket ? end : chance + (chosen[n] ?? 0) + (later[n] ?? 0)
    moves.sort((a, b) => b.win - a.win)
    return { n, version: JUDGE_VERSION, seat: played.seat, exact: false, moves }
  })
  return summarise(record, steps)
}

test('each change goes to its cause, and the parts add up to the whole', () => {
  const { splits } = review({
    chosen: { [own]: -0.2, [ordered]: -0.1, [rivals]: 0.15 },
    later: { [market]: 0.05 },
  })
  expect(splits[0]).toEqual({
    seat: 0,
    start: 0.6,
    own: -0.2,
    orders: -0.1,
    others: [0, 0, 0.15],
    cards: expect.closeTo(0.05 + (end - 0.5)),
    noise: 0,
    end,
  })
})

test("the judge's change of mind is nobody's doing", () => {
  const { splits } = review({ later: { [rivals]: 0.2 } })
  expect(splits[0]).toMatchObject({ own: 0, orders: 0, others: [0, 0, 0], noise: 0.2 })
})

const markOf = (changes) => review(changes).choices.find(({ move }) => move === own + 1).mark

test('a loss is a mistake from 10 points, and a blunder from 25', () => {
  const marks = [-0.09, -0.11, -0.26].map((change) => markOf({ chosen: { [own]: change } }))
  expect(marks).toEqual([null, 'mistake', 'blunder'])
})

test('a loss that sampling could explain is not marked', () => {
  expect(markOf({ chosen: { [own]: -0.2 }, error: 0.02 })).toBe('mistake')
  expect(markOf({ chosen: { [own]: -0.2 }, error: 0.08 })).toBeNull()
})

test('a loss that may be off by over 10 points says so, in the choice and in its swing', () => {
  const choiceWith = (error) =>
    review({ chosen: { [own]: -0.2 }, error }).choices.find(({ move }) => move === own + 1)
  const sure = { error: 0.0424, unsure: false }
  const unsure = { error: 0.0566, unsure: true }
  expect(choiceWith(0.03)).toMatchObject({ mark: 'mistake', ...sure, swings: [sure] })
  expect(choiceWith(0.04)).toMatchObject({ mark: 'mistake', ...unsure, swings: [unsure] })
})
