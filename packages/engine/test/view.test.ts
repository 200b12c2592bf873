import { expect, test } from 'vitest'
import { boardView } from '../src/index.ts'
import { battle, cards } from './tables.ts'

const table = (hands) =>
  battle({ hands: ['mori takeda', 'uesugi'], plan: 'mori', rules: { hands } })
const handsSeen = (game, viewer) => boardView(game, viewer).players.map((player) => player.hand)
const BOTH = [cards('takeda mori'), cards('uesugi')]

test('option: hidden hands show you your own, and the size of the others', () => {
  expect(boardView(table('hidden'), 1).players).toStrictEqual([
    { handSize: 2, scored: [], score: 0 },
    { hand: ['uesugi'], handSize: 1, scored: [], score: 0 },
  ])
})

test('a spectator sees no hidden hand, and a review may lay all open', () => {
  expect(handsSeen(table('hidden'), null)).toEqual([undefined, undefined])
  expect(handsSeen(table('hidden'), 'all')).toEqual(BOTH)
})

test('option: open hands show every hand to everyone', () => {
  for (const viewer of [0, 1, null]) expect(handsSeen(table('open'), viewer)).toEqual(BOTH)
})
