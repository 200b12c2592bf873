import { expect, test } from 'vitest'
import { kindOf } from '../../src/study/mistakes/findings.ts'
import { judgeRetry } from '../../src/study/mistakes/retry.ts'
import { dateOf, dayOf } from '../../src/study/mistakes/schedule.ts'

const take = (faction) => ({ type: 'take-card', faction })
const leader = { type: 'take-leader' }

test.each([
  [0.76, 0, true],
  [0.72, 0, false],
  [0.72, 0.05, true],
  [0.56, 0.3, false],
  [0.39, 0.3, false],
])('beside 80%% and a played 40%%, %f ± %f is found: %s', (win, error, found) => {
  const moves = [
    { move: take('mori'), win: 0.8, error: 0 },
    { move: leader, win, error },
    { move: take('takeda'), win: 0.4, error: 0 },
  ]
  const swing = { instead: take('mori'), played: take('takeda') }
  expect(judgeRetry({ moves, swing }, leader).found).toBe(found)
})

test.each([
  [take('mori'), leader, [], 'leadLeft'],
  [leader, take('mori'), [], 'leadTaken'],
  [take('mori'), take('uesugi'), [{ who: 'nobunaga', played: 0.9, instead: 0.1 }], 'nobunaga'],
  [take('mori'), take('uesugi'), [{ who: 0, played: 0.1, instead: 0.9 }], 'cards'],
])('%j instead of %j, with %j, is of the kind %s', (played, instead, differences, kind) => {
  expect(kindOf({ played, instead, differences })).toBe(kind)
})

test('a day is the reader’s own, unless their clock is wrong', () => {
  const now = Date.parse('2030-05-10T23:00Z')
  const dates = [undefined, '2030-05-11', '9999-12-31', '0001-01-01']
  expect(dates.map((date) => dateOf(dayOf(date, now)))).toEqual([
    '2030-05-10',
    '2030-05-11',
    '2030-05-11',
    '2030-05-09',
  ])
})
