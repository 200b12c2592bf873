import { expect, test } from 'vitest'
import { count, FACTIONS, fullDeck, legalMoves, play, STANDARD_CARDS } from '../src/index.ts'
import { after, afterPhase, cards, opening, pair } from './tables.ts'

const TOP = 'takeda uesugi mori*2 honganji ashikaga'

test('two players remove two cards of each faction', () => {
  const copies = (players) => FACTIONS.map((card) => count(fullDeck(STANDARD_CARDS, players), card))
  expect(copies(2)).toEqual([8, 8, 8, 8, 8, 8])
  expect(copies(3)).toEqual([10, 10, 10, 10, 10, 10])
})

test('there is a column for each player, but three for two', () => {
  expect([2, 3, 4, 5].map((players) => opening(players).columns.length)).toEqual([3, 3, 4, 5])
})

test('a column is the next two cards of the deck, and keeps its number', () => {
  const game = after(opening(3, TOP), pair(1))
  expect(game.columns).toEqual([cards('takeda uesugi'), null, cards('honganji ashikaga')])
  expect(legalMoves(game)).toEqual([pair(0), pair(2)])
  expect(() => play(game, pair(1))).toThrow('take-pair 1 is not legal here')
})

test('ruling: columns are taken counter-clockwise, so the leader takes last', () => {
  const turnAfter = (...columns) => after(opening(4), ...columns.map(pair)).turn
  expect([turnAfter(), turnAfter(0), turnAfter(0, 1), turnAfter(0, 1, 2)]).toEqual([3, 2, 1, 0])
})

test('ruling: with two players the column left over leaves the game', () => {
  const start = opening(2, TOP)
  const { game, happened } = play(after(start, pair(0)), pair(2))
  expect(happened).toContainEqual({ type: 'column-discarded', cards: cards('mori*2') })
  expect(game.discarded).toEqual(cards('mori*2'))
  expect([...game.market, ...game.deck]).toEqual(start.deck)
})

test('ruling: both cards of a column are kept', () => {
  expect(afterPhase(opening(3, TOP)).players.map((player) => player.hand)).toEqual([
    cards('honganji ashikaga'),
    cards('mori*2'),
    cards('takeda uesugi'),
  ])
})
