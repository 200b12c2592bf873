import { expect, test } from 'vitest'
import { certain, forecast, forecastPick, legalMoves } from '../src/index.ts'
import { resultOf, withinRound } from '../src/index.ts'
import { battle, cards, forAnyGame, take, takeLeader } from './tables.ts'

const preparation = ({ market, ...table }) => ({
  ...battle(table),
  phase: 'preparation',
  market: cards(market),
})

test('a battle now adds the plan to what is scored, and the leader wins its ties', () => {
  const table = {
    hands: ['takeda mori', 'takeda mori*2', 'takeda*2'],
    plan: 'takeda mori',
    scored: ['', 'ashikaga'],
    hisScore: 'mori',
    rules: { headStart: 1 },
  }
  expect(forecast(battle(table))).toEqual({ scores: [10, 7, 6], nobunaga: 5, ahead: [0, 1, 2] })
  expect(forecast(battle({ ...table, leader: 2 }))).toEqual({
    scores: [0, 7, 6],
    nobunaga: 15,
    ahead: [],
  })
})

test('a card counts with the worst card that he may be left, for friends too', () => {
  const position = preparation({
    hands: ['mori', 'mori*2', 'uesugi'],
    plan: 'mori',
    leader: 2,
    market: 'mori uesugi honganji takeda',
  })
  expect(forecastPick(position, 0, take('mori'))).toEqual({
    taken: 'mori',
    left: 'takeda',
    change: { scores: [4, 0, 0], nobunaga: 2 },
  })
  expect(forecastPick(position, 0, take('takeda'))).toEqual({
    taken: 'takeda',
    left: 'uesugi',
    change: { scores: [0, 0, 5], nobunaga: 5 },
  })
})

test('the leader card wins ties, and brings the better of the last two cards', () => {
  const position = preparation({ hands: ['', 'mori'], plan: 'mori', market: 'takeda honganji' })
  expect(forecastPick(position, 1, takeLeader)).toEqual({
    taken: 'takeda',
    left: 'honganji',
    change: { scores: [0, 0], nobunaga: 2 },
  })
  const tied = preparation({ hands: ['mori*2', 'mori', ''], plan: 'mori', market: 'takeda*2' })
  expect(forecastPick(tied, 1, takeLeader).change).toEqual({ scores: [0, 10, 0], nobunaga: 2 })
})

test('points are certain only where no hand is large enough to take their place', () => {
  const table = { hands: ['mori', 'takeda*2'], plan: 'mori*2', market: 'mori takeda' }
  expect(certain(preparation(table), 0)).toEqual({ least: 0, most: 4 })
  const two = { ...table, hands: ['mori*2', 'takeda*2'] }
  expect(certain(preparation(two), 0).least).toBe(4)
  expect(certain(preparation({ ...two, leader: 1 }), 0).least).toBe(0)
})

test('what is certain bounds the forecast, and the last pick and last attack are exact', () => {
  forAnyGame(15, ({ games }) => {
    for (const game of games) {
      const now = forecast(game)
      const { least, most } = certain(game, 0)
      expect(least).toBeLessThanOrEqual(now.scores[0])
      expect(most).toBeGreaterThanOrEqual(now.nobunaga)
      if (game.market.length !== 2) continue
      const [move] = legalMoves(game)
      const { change } = forecastPick(game, game.turn, move)
      const then = forecast(withinRound(game, move))
      expect(now.nobunaga + change.nobunaga).toBe(then.nobunaga)
      expect(now.scores.map((score, seat) => score + change.scores[seat])).toEqual(then.scores)
    }
    const { scores, nobunaga } = resultOf(games.at(-1))
    expect(forecast(games.at(-2))).toMatchObject({ scores, nobunaga })
  })
})
