import { orderFor, type Ranking } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { moved, rankingOf } from '../src/orders/ranking.ts'

test('an order reads back as the ranking that it was made from', () => {
  const ranking: Ranking = {
    wishes: [{ pick: 'mori', upTo: 3 }, { pick: 'leader' }, { pick: 'takeda' }],
    attacks: ['honganji', 'mori'],
  }
  const { moves } = orderFor({ phase: 'opening', columns: [['mori', 'uesugi']] }, ranking)
  expect(rankingOf(moves)).toEqual(ranking)
})

test('of a program’s several lines for one faction, the first counts', () => {
  const { wishes } = rankingOf([
    { type: 'take-card', faction: 'mori', upTo: 1 },
    { type: 'take-leader' },
    { type: 'take-card', faction: 'mori' },
  ])
  expect(wishes).toEqual([{ pick: 'mori', upTo: 1 }, { pick: 'leader' }])
})

test.each([
  [0, 2, 'bca'],
  [2, 0, 'cab'],
  [0, -1, 'abc'],
  [2, 3, 'abc'],
])('moving place %i of abc to %i gives %s', (from, to, expected) => {
  expect(moved([...'abc'], from, to).join('')).toBe(expected)
})
