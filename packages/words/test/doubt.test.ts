import { expect, test } from 'vitest'
import { roughPercent } from '../src/review/doubt.ts'

test('a chance that may be off by over 10 points says so', () => {
  const outlook = { chances: [0.54, 0.3], errors: [0.05, 0.051], nobunaga: 0.2 }
  const shown = [0, 1, 'nobunaga'].map((who) => roughPercent(outlook, who))
  expect(shown).toEqual(['54%', '~30%', '20%'])
})
