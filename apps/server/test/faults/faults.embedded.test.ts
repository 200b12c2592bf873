import { expect, test } from 'vitest'
import { runFaults } from './harness.ts'

test(
  'the embedded database keeps every promise through kill -9',
  { timeout: 300_000 },
  async () => {
    const kinds = ['kill a server'] as const
    const { problems, figures } = await runFaults({
      database: 'embedded',
      seed: '1582',
      tables: 2,
      kinds,
      faults: 2,
    })
    expect(problems).toEqual([])
    expect(figures.acknowledged).toBeGreaterThan(0)
  },
)
