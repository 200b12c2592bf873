import { expect, test } from 'vitest'
import { firstFitting, orderFor } from '../src/index.ts'
import { after, attack, battle, cards, opening, pair, round, take, takeLeader } from './tables.ts'

const holding = (hand) => {
  const game = round('takeda uesugi mori')
  return { ...game, players: game.players.with(0, { hand: cards(hand), scored: ['mori'] }) }
}

test('an order plays the first of its moves that is legal', () => {
  const order = [attack('mori'), takeLeader, take('honganji'), take('mori'), take('takeda')]
  expect(firstFitting(holding(''), order)).toEqual(take('mori'))
  expect(firstFitting(after(holding(''), take('uesugi')), order)).toEqual(takeLeader)
})

test('a card is passed over once the hand holds `upTo` of it, whatever has been scored', () => {
  const order = [{ ...take('mori'), upTo: 2 }, take('takeda')]
  expect(firstFitting(holding('mori uesugi*2'), order)).toStrictEqual(take('mori'))
  expect(firstFitting(holding('mori*2'), order)).toEqual(take('takeda'))
  expect(firstFitting(holding('mori*3'), order)).toEqual(take('takeda'))
})

test('a faction may come again further down, with a higher cap', () => {
  const order = [{ ...take('mori'), upTo: 1 }, take('honganji'), { ...take('mori'), upTo: 3 }]
  expect(firstFitting(holding('mori*2'), order)).toEqual(take('mori'))
  expect(firstFitting(holding('mori*3'), order)).toBeUndefined()
})

test('nothing fits an empty order, or a finished game', () => {
  expect(firstFitting(holding(''), [])).toBeUndefined()
  const finished = after(battle({ hands: ['', ''], plan: 'mori', campaign: 2 }), attack('mori'))
  expect(firstFitting(finished, [attack('mori')])).toBeUndefined()
})

const wishes = [{ pick: 'mori', upTo: 3 }, { pick: 'leader' }, { pick: 'takeda' }]
const picks = [{ ...take('mori'), upTo: 3 }, takeLeader, take('takeda')]

test("a ranking orders the opening's columns too, and leaves out those it says nothing of", () => {
  const game = opening(3, 'takeda uesugi honganji*2 mori uesugi')
  expect(orderFor(game, { wishes, attacks: [] })).toEqual({
    moves: [pair(2), pair(0), ...picks],
    until: 'phase-end',
  })
})

test('a ranking given in the first battle outlasts it, and makes no attack', () => {
  const game = battle({ hands: ['', ''], plan: 'mori takeda' })
  expect(orderFor(game, { wishes, attacks: [] })).toEqual({ moves: picks, until: 'game-end' })
})

test('a ranking with attacks stands to the end of the game', () => {
  expect(orderFor(holding(''), { wishes, attacks: ['uesugi'] })).toEqual({
    moves: [...picks, attack('uesugi')],
    until: 'game-end',
  })
})
