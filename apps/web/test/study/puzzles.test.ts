import { expect, test } from 'vitest'
import { levelOf, nextPuzzle, streakOf } from '../../src/study/puzzles/progress.ts'

const results = (marks: string) =>
  [...marks].map((mark, n) => ({ id: `${n}`, solved: mark === '+' }))

test('three solved puzzles make a level, and misses at the bottom are forgiven', () => {
  const runs = ['', '++', '+++', '+++-', '-----+++', '+'.repeat(40), `${'+'.repeat(40)}---`]
  expect(runs.map((marks) => levelOf(results(marks)))).toEqual([1, 1, 2, 1, 2, 5, 4])
})

test('the next puzzle is untried and at the player’s level, or else one that was missed', () => {
  const puzzles = [1, 1, 1, 1, 1, 1, 2].map((level, n) => ({
    id: `${n}`,
    level,
    theme: 'tie' as const,
  }))
  const runs = ['+', '+++', '+-+++++', '+++++++']
  expect(runs.map((marks) => nextPuzzle(puzzles, results(marks))?.id)).toEqual([
    '1',
    '6',
    '1',
    undefined,
  ])
})

test.each([
  ['+++', 3],
  ['++ ', 2],
  ['++-', 0],
  ['+-+', 1],
  ['+ +', 1],
  ['+  ', 0],
])('the last three days %j make a streak of %i, whatever was practised', (marks, streak) => {
  const dates = ['2028-02-28', '2028-02-29', '2028-03-01']
  const days = results(marks)
    .map((result, n) => ({ ...result, date: dates[n] }))
    .filter((_, n) => marks[n] !== ' ')
  expect(streakOf([...days, ...results('-+')], '2028-03-01')).toBe(streak)
})
