import { expect, test } from 'vitest'
import { isRetried, performanceOf } from '../src/performance.ts'

const choice = (move, wins, played, error = 0) => ({
  move,
  mark: null,
  alternatives: wins.map((win, n) => ({ win, error, played: n === played })),
})
const told = ({ choice, played, other }) => [choice.move, played.win, other.win]

test('accuracy is the share kept of what was at stake, and the worst moves are the costliest', () => {
  const { accuracy, worst, best } = performanceOf([
    choice(1, [0.8, 0.7, 0.4], 1),
    choice(2, [0.9, 0.6], 1),
    choice(3, [0.6, 0.6, 0.2], 0),
    choice(4, [0.5, 0.3], 0),
    choice(5, [0, 0], 1),
  ])
  expect(accuracy).toBeCloseTo(1 - (0.1 + 0.3) / (0.4 + 0.3 + 0.4 + 0.2))
  expect(worst.map(told)).toEqual([
    [2, 0.6, 0.9],
    [1, 0.7, 0.8],
  ])
  // The only good move counts for more than one of two.
  expect(told(best)).toEqual([4, 0.5, 0.3])
})

test('of equal blunders the latest is the worst, as in the verdict', () => {
  const { worst } = performanceOf([1, 2, 3, 4].map((move) => choice(move, [1, 0], 1)))
  expect(worst.map(({ choice }) => choice.move)).toEqual([4, 3, 2])
})

test('only a mark that is sure is asked again', () => {
  expect(isRetried({ mark: 'mistake', unsure: false })).toBe(true)
  expect(isRetried({ mark: 'blunder', unsure: true })).toBe(false)
  expect(isRetried({ mark: null, unsure: false })).toBe(false)
})

test('what sampling could explain earns neither blame nor praise', () => {
  const doubtful = [choice(1, [0.6, 0.5], 1, 0.05), choice(2, [0.6, 0.5], 0, 0.05)]
  expect(performanceOf(doubtful)).toEqual({
    choices: 0,
    stake: 0,
    lost: 0,
    accuracy: null,
    worst: [],
    best: undefined,
  })
})
