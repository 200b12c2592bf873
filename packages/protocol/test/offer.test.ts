import { expect, test } from 'vitest'
import { offersRanking } from '../src/offer.ts'

const me = { name: 'Me', yours: true }
const guest = { name: 'Guest', yours: true, guest: true }
const friend = { name: 'Friend' }
const bot = { name: 'Bot', bot: 'normal' }
const game = { status: 'playing', players: [me, friend], you: 0, turn: 0, moveSeconds: 86_400 }
const offered = (change, moves: any[] = []) => offersRanking({ ...game, ...change }, { moves })

test.each([
  ['on my turn', {}],
  ['on a friend’s turn', { turn: 1 }],
  ['without a clock', { moveSeconds: null }],
  ['under a clock of an hour', { moveSeconds: 3600 }],
  ['with a friend among bots', { players: [me, bot, friend] }],
])('a ranking is offered %s', (_, change) => expect(offered(change)).toBe(true))

test.each([
  ['against bots alone', { players: [me, bot, bot] }],
  ['on one device', { players: [me, guest, bot] }],
  ['on a device that I share', { players: [me, guest, friend] }],
  ['under a clock of less than an hour', { moveSeconds: 3599 }],
  ['to a spectator', { players: [friend, friend] }],
  ['before the start', { status: 'open' }],
  ['after the end', { status: 'finished' }],
])('a ranking is not offered %s', (_, change) => expect(offered(change)).toBe(false))

test('a ranking is not offered while an order stands', () => {
  expect(offered({}, [{ type: 'take-leader' }])).toBe(false)
})
