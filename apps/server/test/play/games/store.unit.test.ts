import { expect, onTestFinished, test, vi } from 'vitest'
import { GameStore } from '../../../src/play/games/store.ts'
import { isFreed } from '../../support/garbage.ts'

const game = (id, endedAt, revision) => ({ table: { id, endedAt }, revision })

function frozenStore() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
  const now = vi.spyOn(performance, 'now').mockImplementation(() => Date.now())
  onTestFinished(() => {
    now.mockRestore()
    vi.useRealTimers()
  })
  return new GameStore({})
}

test('a game leaves the cache a minute after its end, and a running one stays', () => {
  const store = frozenStore()
  store.remember(game('running', null, 1))
  store.remember(game('ended', null, 1))
  store.remember(game('ended', 5, 2))
  store.remember(game('ended', null, 1))

  vi.advanceTimersByTime(59_000)
  expect(store.cached('ended').revision).toBe(2)
  vi.advanceTimersByTime(2000)
  expect(store.cached('ended')).toBeUndefined()
  expect(store.cached('running').revision).toBe(1)
})

test('an ended game’s memory is freed, though no one asks for it again', async () => {
  const store = frozenStore()
  store.remember(game('ended', 5, 1))
  const ended = new WeakRef(store.cached('ended'))
  expect(await isFreed(ended)).toBe(false)
  vi.advanceTimersByTime(61_000)
  expect(await isFreed(ended)).toBe(true)
  expect(store.cached('ended')).toBeUndefined()
})
