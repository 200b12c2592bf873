import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { awaitAnswer, heardFromServer, onDoubt, silent } from '../../src/base/api/silence.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  heardFromServer()
  vi.useRealTimers()
})

test('three seconds without a word count as no connection, until the next word', () => {
  const ended = awaitAnswer()
  vi.advanceTimersByTime(2999)
  expect(silent.value).toBe(false)
  vi.advanceTimersByTime(1)
  expect(silent.value).toBe(true)
  ended()
  heardFromServer()
  vi.advanceTimersByTime(10_000)
  expect(silent.value).toBe(false)
})

test('a slow request is no silence while the socket answers', () => {
  const { off } = onDoubt(() => setTimeout(heardFromServer, 500))
  const ended = awaitAnswer()
  for (let second = 0; second < 10; second++) {
    vi.advanceTimersByTime(1000)
    expect(silent.value).toBe(false)
  }
  ended()
  off()
})
