import { computed, onScopeDispose, shallowReactive, type ComputedRef } from 'vue'
import { store, stored, storedNames, unstore } from '../ui/storage.ts'
import type { Read } from './stale.ts'

/** The replies that outlast the page. They show until fresh ones come, so nothing may act on them. */
export const KEPT: readonly Read[] = [
  'GET /me/deal',
  'GET /me/games',
  'GET /me/groups',
  'GET /me/ladder',
  'GET /me/seasons',
  'GET /me/puzzles',
]

const MOST_KEPT = 80
const FOLDER = 'kept.'

export interface Kept<T> {
  /** Whose it is. A visitor's has none. */
  readonly user?: string
  /** When the server said so, by this device's clock. */
  readonly at: number
  readonly value: T
}

export function replyName(route: Read, input: unknown): string {
  return `${route} ${JSON.stringify(input)}`
}

export function kept<T>(user: string | undefined, name: string): Kept<T> | undefined {
  const found = stored(FOLDER + name) as Kept<T> | undefined
  return found?.value && found.user === user ? found : undefined
}

/** A reply that comes after its account has left the browser is not kept. */
export function keep(user: string | undefined, name: string, value: unknown): void {
  if ((stored('me') as { id: string } | undefined)?.id !== user) return
  store(FOLDER + name, { user, at: Date.now(), value } satisfies Kept<unknown>)

  const names = storedNames().filter((one) => one.startsWith(FOLDER))
  if (names.length <= MOST_KEPT) return
  const dated = names.map((one) => ({ one, at: (stored(one) as Kept<unknown> | undefined)?.at }))
  dated.sort((a, b) => (b.at ?? 0) - (a.at ?? 0))
  for (const { one } of dated.slice(MOST_KEPT)) unstore(one)
}

const ages = shallowReactive(new Set<() => number | undefined>())

/** Whatever shows a kept reply says so here, for as long as the calling scope lives. */
export function showsAsOf(at: () => number | undefined): void {
  ages.add(at)
  onScopeDispose(() => ages.delete(at))
}

/** The instant of the oldest reply on screen that the server has not confirmed since. */
export const shownAsOf: ComputedRef<number | undefined> = computed(() => {
  const instants = [...ages].flatMap((at) => at() ?? [])
  return instants.length > 0 ? Math.min(...instants) : undefined
})
