import { expect, onTestFinished, test } from 'vitest'
import { FAULTS, type FaultName } from './faults.ts'
import { runFaults } from './harness.ts'
import { BUGS, sabotage, type Bug } from './sabotage.ts'

const plan = { database: 'postgres', seed: '1582', tables: 4 } as const

test(
  'two servers keep every promise through each kind of fault',
  { timeout: 300_000 },
  async () => {
    const kinds = Object.keys(FAULTS) as FaultName[]
    const { problems, figures } = await runFaults({ ...plan, kinds, faults: kinds.length })
    expect(problems).toEqual([])
    for (const moves of ['acknowledged', 'bot', 'clock'] as const)
      expect(figures[moves], moves).toBeGreaterThan(0)
  },
)

test('the harness catches a server that answers before the disk has the move', async () => {
  const { program, remove } = sabotage('hasty')
  onTestFinished(remove)
  const kinds = ['crash PostgreSQL'] as const
  // The run ends at the first crash that loses a move.
  const { problems } = await runFaults({ ...plan, program, kinds, faults: 20 })
  expect(problems.map(({ detail }) => detail).join()).toMatch(
    /was (acknowledged|shown) and is not stored/,
  )
})

test.each(Object.keys(BUGS) as Bug[])('the bug "%s" still fits the program', (bug) => {
  expect(() => sabotage(bug).remove()).not.toThrow()
})
