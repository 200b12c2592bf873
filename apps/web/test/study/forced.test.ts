import { forcedMove } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { randomGame, setupFor } from '../../../../packages/engine/test/tables.ts'
import { happeningOf, stepsOf } from '../../src/board/steps.ts'
import { offeredAt, withChancesOf } from '../../src/study/review/study/forced.ts'

test('over forced moves a line keeps the figures of its last choice, until cards are turned up', () => {
  let carried = 0
  for (const players of [2, 3, 4, 5]) {
    const steps = stepsOf(randomGame(setupFor(players)).record)
    let table
    for (const [n, step] of steps.entries()) {
      if (happeningOf(step, 'round-began')) table = undefined
      expect(offeredAt(steps, n)).toBe(table)
      if (table < n - 1) carried++
      if (table === undefined || !forcedMove(step.position)) table = n
    }
  }
  expect(carried).toBeGreaterThan(0)
})

test('a forced move has the chances that were offered, and its own player’s margin', () => {
  const figures = { chances: [0.54, 0.3], errors: [0.04, 0.03], nobunaga: 0.2 }
  const offered = { ...figures, win: 0.54, error: 0.04, margin: 2 }
  const forced = { chances: [0.7, 0.2], errors: [0.01, 0.01], nobunaga: 0.1, margin: -1 }
  expect(withChancesOf(offered, forced, 1)).toEqual({
    ...figures,
    win: 0.3,
    error: 0.03,
    margin: -1,
  })
})
