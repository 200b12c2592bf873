import { legalMoves, play, positionOf, resultOf } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { attack, battle, forAnyGame } from '../../engine/test/tables.ts'
import { judge } from '../src/index.ts'

/** Every line to its end on the engine: a win first, then the margin, then the table's order. */
function bruteForce(game) {
  return legalMoves(game)
    .map((move) => {
      const next = play(game, move).game
      const result = next.turn === null ? resultOf(next) : bruteForce(next)[0].result
      const win = Number(result.winners.includes(game.turn))
      return { move, win, margin: result.scores[game.turn] - result.nobunaga, result }
    })
    .sort((a, b) => b.win - a.win || b.margin - a.margin)
}

function expectSolved(game) {
  const moves = bruteForce(game).map(({ result, ...move }) => ({
    ...move,
    chances: result.scores.map((_, seat) => Number(result.winners.includes(seat))),
    nobunaga: Number(result.winners.length === 0),
    error: 0,
    errors: result.scores.map(() => 0),
  }))
  expect(judge(positionOf(game))).toEqual({ seat: game.turn, exact: true, moves })
}

const factionsPlanned = (game) => new Set(game.nobunaga.plan).size

test('the second battle is judged as brute force on the engine judges it', () => {
  forAnyGame(60, ({ games }) =>
    expectSolved(games.find((game) => game.phase === 'battle' && game.campaign === 2)),
  )
})

test('so are the last picks, after which no card is turned up', () => {
  forAnyGame(40, ({ games }) => {
    const game = games.findLast((game) => game.market.length === 3)
    if (factionsPlanned(game) <= 3) expectSolved(game)
  })
})

test('nothing is called exact while a card is still to be turned up', () => {
  forAnyGame(10, ({ games }) => {
    const game = games.findLast((game) => game.deck.length > games.at(-1).deck.length)
    expect(judge(positionOf(game), 500).exact).toBe(false)
  })
})

test('a win comes before a margin, so a top general may settle for fewer points', () => {
  const hands = [
    'takeda uesugi mori',
    'takeda*2 uesugi*2 mori',
    'uesugi*2 mori*2',
    'takeda uesugi mori*2',
  ]
  const best = (victory) =>
    judge(battle({ hands, plan: 'takeda uesugi mori', campaign: 2, rules: { victory } })).moves[0]
  expect(best('beat-nobunaga')).toMatchObject({ move: attack('uesugi'), win: 1, margin: 3 })
  expect(best('top-general')).toMatchObject({ move: attack('takeda'), win: 1, margin: 1 })
})
