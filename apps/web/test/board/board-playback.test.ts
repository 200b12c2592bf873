import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { effectScope, nextTick, shallowRef } from 'vue'
import { usePlayback } from '../../src/board/playback.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

/** Follows a game from seat 0. */
function follow(known = 1) {
  const step = (move, number) => ({ number, move, happened: [] })
  const steps = shallowRef(Array.from({ length: known }, (_, n) => step(null, n)))
  const playback = effectScope().run(() =>
    usePlayback(
      () => steps.value,
      (seat) => seat === 0,
    ),
  )
  function arrive(...moves) {
    steps.value = [...steps.value.map(({ move }) => move), ...moves].map(step)
    return nextTick()
  }
  return { ...playback, arrive }
}

test('moves that arrive together appear one at a time', async () => {
  const { shown, playing, arrive } = follow()
  await arrive({ seat: 1 }, { seat: 2 }, { seat: 3 })
  expect([shown.value, playing.value]).toEqual([1, true])
  vi.advanceTimersToNextTimer()
  expect(shown.value).toBe(2)
  vi.advanceTimersToNextTimer()
  expect([shown.value, playing.value]).toEqual([3, false])
})

test('a move waits for the one before it to be seen, unless I have just made it', async () => {
  const { shown, arrive } = follow()
  await arrive({ seat: 1 })
  await arrive({ seat: 0 })
  expect(shown.value).toBe(2)
  await arrive({ seat: 0, cause: 'forced' })
  expect(shown.value).toBe(2)
})

test('a game opens at its latest move, can be replayed from an earlier one, and skipped', async () => {
  const { shown, arrive, playFrom, skip } = follow(0)
  await arrive(null, { seat: 1 }, { seat: 2 }, { seat: 3 })
  expect(shown.value).toBe(3)
  playFrom(0)
  vi.advanceTimersToNextTimer()
  expect(shown.value).toBe(1)
  skip()
  expect([shown.value, vi.getTimerCount()]).toEqual([3, 0])
})
