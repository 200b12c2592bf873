import { candidates, firstSealed, placeIn, sameRound } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { forAnyGame, round, take, takeLeader } from '../../../../packages/engine/test/tables.ts'
import { attack, battle, opening, pair } from '../../../../packages/engine/test/tables.ts'
import { covers, tapped } from '../../src/play/sealing/list.ts'
import { offerAt } from '../../src/play/sealing/offer.ts'

const [takeda, uesugi, mori, honganji] = ['takeda', 'uesugi', 'mori', 'honganji'].map(take)
const after = (market, seat, ...taps) =>
  taps.reduce((list, move) => tapped(round(market), seat, list, move), [])
const FIVE = 'takeda uesugi mori honganji ashikaga'

test('the third to pick names three, and a further tap replaces the last', () => {
  expect(after(FIVE, 2, takeda, uesugi, mori)).toEqual([takeda, uesugi, mori])
  expect(after(FIVE, 2, takeda, uesugi, mori, honganji)).toEqual([takeda, uesugi, honganji])
})

test('one is enough where its copies cannot all be gone', () => {
  expect(after('mori*3 takeda uesugi', 2, mori, takeda)).toEqual([takeda])
})

test('the leader card lengthens the list by the later pick', () => {
  const list = [takeLeader, takeda, uesugi, mori, honganji]
  expect(after(FIVE, 1, ...list)).toEqual(list)
})

test('a second tap takes a card off, and the rest move up', () => {
  expect(after(FIVE, 2, takeda, uesugi, takeda)).toEqual([uesugi])
})

test('two equal pairs are one place on a list, and come and go together', () => {
  const game = opening(4, 'mori takeda uesugi uesugi takeda mori honganji ashikaga')
  const list = [pair(2), pair(1)].reduce((list, move) => tapped(game, 1, list, move), [])
  expect([0, 1, 2].map((column) => placeIn(game, list, pair(column)))).toEqual([1, 2, 1])
  const taken = { ...game, columns: game.columns.with(2, null) }
  expect(firstSealed(taken, list)).toEqual(pair(0))
  expect(tapped(game, 1, list, pair(0))).toEqual([pair(1)])
})

test('all targets but one cover a battle, and an exception goes first', () => {
  const game = battle({ hands: ['takeda', 'mori'], plan: 'takeda uesugi mori' })
  const exception = { ...attack('takeda'), after: ['mori'] }
  const taps = [attack('uesugi'), exception, attack('mori')]
  const list = taps.reduce((list, move) => tapped(game, 1, list, move), [])
  expect(list).toEqual([exception, attack('uesugi'), attack('mori')])
  expect([2, 3].map((n) => covers(game, 1, list.slice(0, n)))).toEqual([false, true])
})

test('a case shows the very position in which its answer would be played', () => {
  let cameTrue = 0
  forAnyGame(25, ({ games }) => {
    for (const [n, game] of games.entries()) {
      if (game.phase !== 'battle') continue
      for (const seat of game.players.keys())
        for (const { key, attacks, position } of offerAt(game, seat).cases) {
          expect(position.turn).toBe(seat)
          const later = games[n + attacks.length]
          if (!later || !sameRound(game, later) || later.attacked.join() !== key) continue
          expect({ ...position, deck: later.deck }).toEqual(later)
          expect(attacks.map((one) => one.seat)).toEqual(attacks.map((_, k) => games[n + k].turn))
          cameTrue += Math.min(1, attacks.length)
        }
    }
  })
  expect(cameTrue).toBeGreaterThan(20)
})

test('a case takes one exception, and leaves the other cases alone', () => {
  forAnyGame(10, ({ games }) => {
    for (const game of games.filter(({ phase }) => phase === 'battle')) {
      const moves = candidates(game, 0)
      const list = moves.reduce((list, move) => tapped(game, 0, list, move), [])
      const last = new Map(moves.map((move) => [move.after.join(), move]))
      expect(list).toEqual([...last.values()].toReversed())
    }
  })
})
