import type { Move } from '@nobunaga/engine'
import type { NewChoices, View } from '@nobunaga/protocol'
import { createEventHook, until, useIntervalFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowReactive, watch } from 'vue'
import { remembered } from '../ui/remembered.ts'
import { api, ApiError, refusedAs, type RequestOptions } from './client.ts'
import { newKey } from './idempotency.ts'
import { useSession } from './session.ts'
import { connection } from './socket.ts'
import { refetchTopic } from './stale.ts'

const RETRY_MS = 5000
/** A read that is lost in a tunnel must not hold up the next try. */
const OFFLINE_PATIENCE_MS = 4000
/** These say nothing of the choice itself. */
const PASSING = ['internal-error', 'rate-limited', 'not-signed-in'] as const

export type Seal = Pick<NewChoices, 'moves' | 'standIn'>
export type Choice = { move: Move; seal?: undefined } | { seal: Seal; move?: undefined }

/** A choice that the server is not known to have. A game has at most one for each account. */
export interface Unsent {
  readonly key: string
  readonly user: string
  /** The view that the player chose from. */
  readonly seen: View
  readonly choice: Choice
  /** It has left without an answer, so it may have been played. */
  readonly inDoubt?: boolean
  /** Why nothing of it was played. It stays until the player has read that. */
  readonly refused?: ApiError['code']
}

function readUnsent(stored: unknown): Unsent[] {
  const all = Array.isArray(stored) ? (stored as (Partial<Unsent> | null)[]) : []
  return all.filter((one): one is Unsent => !!one?.seen && !!one.choice)
}

/** Both routes answer a repeat as they did the first time, so to send again is also to check. */
function request({ seen, choice }: Unsent, how: RequestOptions): Promise<View | undefined> {
  const { id, version } = seen
  const params = { id }
  if (choice.move)
    return api('POST /games/:id/moves', { ...how, params, body: { version, move: choice.move } })
  const body = { version, ...choice.seal, unlessChosen: true }
  return api('PUT /games/:id/choices', { ...how, params, body })
}

/** One tab at a time. A plain-HTTP address has no locks, and there the server drops the repeat. */
async function inTurn<T>({ key }: Unsent, work: () => Promise<T>): Promise<T> {
  return isSecureContext ? navigator.locks.request(key, work) : work()
}

/** Every move and list is kept here before it is sent, and until the server has answered for it. */
export const useUnsent = defineStore('unsent', () => {
  const session = useSession()
  const all = remembered('unsent', readUnsent, { shared: true })
  /** The keys of those for which a button is still waiting. */
  const awaited = shallowReactive(new Set<string>())
  const sending = new Set<string>()
  const sent = createEventHook<View>()

  const mine = computed(() =>
    all.value.filter(({ user, key }) => user === session.user?.id && !awaited.has(key)),
  )
  const waiting = computed(() => mine.value.filter(({ refused }) => !refused))
  const refused = computed(() => mine.value.filter(({ refused }) => refused))

  function of(game: string): Unsent | undefined {
    return waiting.value.find(({ seen }) => seen.id === game)
  }

  function isWaiting({ key }: Unsent): boolean {
    return waiting.value.some((one) => one.key === key)
  }

  function discard({ key }: Unsent): void {
    all.value = all.value.filter((one) => one.key !== key)
  }

  function amend({ key }: Unsent, change: Partial<Unsent>): void {
    all.value = all.value.map((one) => (one.key === key ? { ...one, ...change } : one))
  }

  async function deliver(unsent: Unsent, how: RequestOptions): Promise<View | undefined> {
    amend(unsent, { inDoubt: true })
    try {
      const view = await request(unsent, how)
      if (view && isWaiting(unsent)) void sent.trigger(view)
      discard(unsent)
      return view
    } catch (error) {
      if (error instanceof ApiError && !error.unanswered) {
        const isFinal = !PASSING.some((code) => code === error.code)
        amend(unsent, { inDoubt: false, refused: isFinal ? error.code : undefined })
      }
      throw error
    }
  }

  /** A read goes first: it finds out whether anything gets through, and whose cookie it would carry. */
  async function sendLate(unsent: Unsent): Promise<void> {
    if (sending.has(unsent.key)) return
    sending.add(unsent.key)
    try {
      await inTurn(unsent, async () => {
        const timeoutMs = connection.value === 'online' ? undefined : OFFLINE_PATIENCE_MS
        const { user } = await api('GET /me', { retry: false, timeoutMs })
        if (user?.id !== unsent.user) return session.refresh()
        if (!isWaiting(unsent)) return
        await deliver(unsent, {})
        refetchTopic('home')
      })
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
    } finally {
      sending.delete(unsent.key)
    }
  }

  function sendAll(): void {
    for (const unsent of waiting.value) void sendLate(unsent)
  }

  /** Gives the reply, or `kept` where the choice has to wait. A refusal at once is thrown. */
  async function choose(
    seen: View,
    choice: Choice,
    how: RequestOptions = {},
  ): Promise<View | undefined | 'kept'> {
    const unsent = { key: newKey(), user: session.user?.id ?? '', seen, choice }
    const others = all.value.filter((one) => one.seen.id !== seen.id || one.user !== unsent.user)
    all.value = [...others, unsent]
    if (connection.value === 'offline') {
      sendAll()
      return 'kept'
    }

    awaited.add(unsent.key)
    const givenUp = until(() => connection.value === 'offline' || !awaited.has(unsent.key))
    try {
      // A request that is lost in a tunnel gives up its turn, so the next try need not wait for it.
      return await inTurn(unsent, () =>
        Promise.race([
          deliver(unsent, { retry: true, ...how }),
          givenUp.toBe(true).then(() => 'kept' as const),
        ]),
      )
    } catch (error) {
      if (refusedAs(error, 'offline', 'unavailable')) return 'kept'
      discard(unsent)
      throw error
    } finally {
      awaited.delete(unsent.key)
    }
  }

  watch([connection, () => session.user?.id], sendAll, { immediate: true })
  useIntervalFn(sendAll, RETRY_MS)

  /** Their sign-in has ended, and they go out once it is made again. */
  const stranded = computed(() => !session.user && all.value.some(({ refused }) => !refused))

  return { waiting, refused, stranded, of, choose, discard, onSent: sent.on }
})
