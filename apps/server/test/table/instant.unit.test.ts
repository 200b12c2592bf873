import fc from 'fast-check'
import { expect, test } from 'vitest'
import { iso } from '../../src/table/model/instant.ts'

test('an instant is written as Date writes it', () => {
  const instants = fc.oneof(
    fc.integer({ min: -8.64e15, max: 8.64e15 }),
    fc.double({ min: -1e9, max: 2e12, noNaN: true }),
    fc.constantFrom(0, -1, 86_399_999, 86_400_000, Date.UTC(2028, 1, 29, 23, 59, 59, 999)),
  )
  fc.assert(
    fc.property(instants, (ms) => void expect(iso(ms)).toBe(new Date(ms).toISOString())),
    { seed: 1582, numRuns: 5000 },
  )
})
