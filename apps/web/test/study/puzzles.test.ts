import { expect, test } from 'vitest'
import { levelOf, nextPuzzle } from '../../src/study/puzzles/progress.ts'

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
