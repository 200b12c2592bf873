import { expect, test } from 'vitest'
import { barsOf, placeOf } from '../../src/study/deals/spread.ts'

const spread = [
  { margin: -13, players: 1 },
  { margin: 0, players: 2 },
  { margin: 1, players: 4 },
  { margin: 3, players: 3 },
  { margin: 14, players: 1 },
]

test('the bars hold everyone once, leave no gap, and part between 0 and +1', () => {
  const bars = barsOf(spread)
  expect(bars.map(({ from }) => from)).toEqual([-14, -11, -8, -5, -2, 1, 4, 7, 10, 13])
  expect(bars.map(({ players }) => players)).toEqual([1, 0, 0, 0, 2, 7, 0, 0, 0, 1])
})

test('those with the same margin share a place', () => {
  expect([14, 3, 1].map((margin) => placeOf(spread, margin))).toEqual([1, 2, 5])
})
