import { candidates, sameRound } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { forAnyGame, round, take, takeLeader } from '../../../../packages/engine/test/tables.ts'
import { tapped } from '../../src/play/sealing/list.ts'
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

test('a case takes one answer, and leaves the other cases alone', () => {
  forAnyGame(10, ({ games }) => {
    for (const game of games.filter(({ phase }) => phase === 'battle')) {
      const moves = candidates(game, 0)
      const list = moves.reduce((list, move) => tapped(game, 0, list, move), [])
      const last = new Map(moves.map((move) => [move.after.join(), move]))
      expect(list).toEqual([...last.values()])
    }
  })
})
