import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Hub } from '../../src/base/live/hub.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** What PostgreSQL does with `NOTIFY`, on a clock that the test moves. */
function givenDatabase() {
  const listeners: ((payload: string) => void)[] = []
  const query = vi.fn(async (_, [, payloads]) => {
    for (const payload of JSON.parse(payloads)) for (const hear of listeners) hear(payload)
  })
  const database = { query, listen: (_, hear) => listeners.push(hear) }
  return { query, listeners, startHub: () => new Hub(database as never) }
}

async function keepBusy(hub: Hub, ms: number) {
  for (let passed = 0; passed < ms; passed += 5) {
    hub.publish('lobby', { topic: 'lobby' })
    await vi.advanceTimersByTimeAsync(5)
  }
}

test('a busy server that is alone tells four times a second', async () => {
  const { query, startHub } = givenDatabase()
  await keepBusy(startHub(), 1000)
  expect(query).toHaveBeenCalledTimes(4)
})

test('a server that only listens is soon told every 20 ms, and stays so', async () => {
  const { startHub } = givenDatabase()
  const busy = startHub()
  await keepBusy(busy, 1000)
  const heard = vi.fn()
  startHub().subscribe('lobby', heard)
  for (const before of [250, 120_000]) {
    await keepBusy(busy, before)
    heard.mockClear()
    await keepBusy(busy, 1000)
    expect(heard).toHaveBeenCalledTimes(50)
  }
})

test('a server is alone again a minute after the other has gone', async () => {
  const { query, listeners, startHub } = givenDatabase()
  const busy = startHub()
  startHub()
  await keepBusy(busy, 1000)
  listeners.pop()
  await keepBusy(busy, 60_000)
  query.mockClear()
  await keepBusy(busy, 1000)
  expect(query).toHaveBeenCalledTimes(4)
})

test('on a quiet server a signal leaves at once, and its answer gets none', async () => {
  const { query, startHub } = givenDatabase()
  const quiet = startHub()
  const heard = vi.fn()
  startHub().subscribe('lobby', heard)
  quiet.publish('lobby', { topic: 'lobby' })
  await vi.advanceTimersByTimeAsync(1)
  expect(heard).toHaveBeenCalledOnce()
  await vi.advanceTimersByTimeAsync(10_000)
  expect(query).toHaveBeenCalledTimes(2)
})
