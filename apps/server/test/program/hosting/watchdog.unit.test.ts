import { expect, onTestFinished, test, vi } from 'vitest'
import { DatabaseAway } from '../../../src/base/db/errors.ts'
import { Watchdog } from '../../../src/base/db/watchdog.ts'

test.each([3000, 14_000])(
  'a database that has come to need %i ms to connect is found again',
  async (ms) => {
    vi.useFakeTimers()
    const cuts: (() => void)[] = []
    const connect = () =>
      new Promise((connected, failed) => {
        setTimeout(connected, ms, 'answer')
        cuts.push(() => failed(new Error('cut')))
      })
    const watchdog = new Watchdog(connect, () => cuts.splice(0).forEach((cut) => cut()), 0)
    onTestFinished(() => (watchdog.close(), void vi.useRealTimers()))
    const ask = () => watchdog.watch(async () => 'answer')

    const first = watchdog.watch(connect).catch(String)
    await vi.advanceTimersByTimeAsync(2500)
    expect(await first).toContain('cut')
    await expect(ask()).rejects.toThrow(DatabaseAway)
    await vi.advanceTimersByTimeAsync(3 * ms)
    expect(await ask()).toBe('answer')
  },
)
