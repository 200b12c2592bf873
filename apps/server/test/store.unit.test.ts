import { expect, onTestFinished, test, vi } from 'vitest'
import { GameStore } from '../src/games/store.ts'

const game = (id, endedAt, revision) => ({ table: { id, endedAt }, revision })

test('a game leaves the cache a minute after its end, and a running one stays', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
  const now = vi.spyOn(performance, 'now').mockImplementation(() => Date.now())
  onTestFinished(() => {
    now.mockRestore()
    vi.useRealTimers()
  })
  const store = new GameStore({})
  store.remember(game('running', null, 1))
  store.remember(game('ended', null, 1))
  store.remember(game('ended', 5, 2))
  store.remember(game('ended', null, 1))

  vi.advanceTimersByTime(59_000)
  expect(store.guess('ended').revision).toBe(2)
  vi.advanceTimersByTime(2000)
  expect(store.guess('ended')).toBeUndefined()
  expect(store.guess('running').revision).toBe(1)
})
