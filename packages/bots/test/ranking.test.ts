import { FACTIONS, positionOf, STANDARD_CARDS } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { forAnyGame, opening } from '../../engine/test/tables.ts'
import { suggestRanking } from '../src/index.ts'

test('a suggestion names every faction and the leader card once, at any moment of a game', () => {
  forAnyGame(5, ({ games }) => {
    const battle = games.find((game) => game.phase === 'battle')
    for (const game of [games[0], games[8], battle, games.at(-2), games.at(-1)]) {
      const { wishes, attacks } = suggestRanking(positionOf(game), 1)
      expect(wishes.map(({ pick }) => pick).sort()).toEqual([...FACTIONS, 'leader'].sort())
      expect(attacks.toSorted()).toEqual(FACTIONS.toSorted())
    }
  })
})

test("it follows the table's own card values", () => {
  const cards = {
    ...STANDARD_CARDS,
    takeda: { count: 10, first: 0, second: 0 },
    honganji: { count: 10, first: 20, second: 20 },
  }
  const picks = suggestRanking(positionOf(opening(3, '', { cards })), 0).wishes.map(
    ({ pick }) => pick,
  )
  expect(picks.find((pick) => pick !== 'leader')).toBe('honganji')
  expect(picks.indexOf('takeda')).toBeGreaterThan(4)
})

test('a seat that does not exist is named', () => {
  expect(() => suggestRanking(positionOf(opening(2)), 2)).toThrow('There is no seat 2')
})
