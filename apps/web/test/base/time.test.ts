import { expect, test } from 'vitest'
import { setClockBy, useNow } from '../../src/base/api/time.ts'

test('the time on a page follows the server’s as soon as a reply tells it', () => {
  const now = useNow(30_000)
  const before = now.value
  const date = new Date(Date.now() + 49 * 3_600_000).toUTCString()
  setClockBy(new Response(null, { headers: { date } }))
  expect(Math.round((now.value - before) / 3_600_000)).toBe(49)
})
