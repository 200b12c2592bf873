import { expect, test } from 'vitest'
import { isHurried } from '../../src/play/games/hurry.ts'

const due = (seconds: number) => new Date(seconds * 1000).toISOString()
const hurried = (view) =>
  isHurried({ status: 'playing', turn: 0, players: [{ yours: true }, {}], ...view }, 0)

test.each([
  [20, 20, true],
  [60, 50, false],
  [60, 44, true],
  [86_400, 300, false],
  [86_400, 200, true],
])('with a clock of %i s and %i s left, watching is cut short: %s', (moveSeconds, left, cut) => {
  expect(hurried({ moveSeconds, deadline: due(left) })).toBe(cut)
})

test('only my own clock hurries me, be it for a list', () => {
  const theirs = { moveSeconds: 20, turn: 1, deadline: due(5) }
  expect(hurried(theirs)).toBe(false)
  expect(hurried({ ...theirs, roundDeadline: due(5), waitingFor: [0, 1] })).toBe(true)
})
