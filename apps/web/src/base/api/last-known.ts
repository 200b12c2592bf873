import { computed, watch, type ComputedRef, type Ref } from 'vue'
import { ApiError } from './client.ts'
import { keep, kept, KEPT, replyName, showsAsOf } from './kept.ts'
import { useSession } from './session.ts'
import { silent } from './silence.ts'
import { connection } from './socket.ts'
import type { Read } from './stale.ts'

interface Query<T> {
  readonly data: Readonly<Ref<T | undefined>>
  readonly error: Readonly<Ref<Error | null>>
  readonly isLoading: Readonly<Ref<boolean>>
  readonly enabled: () => boolean
}

interface LastKnown<T> {
  readonly data: ComputedRef<T | undefined>
  readonly error: ComputedRef<Error | null>
}

const SILENCE = new ApiError('offline')

/** A query's reply, or until that comes the kept one. It does not wait for a silent server. */
export function useLastKnown<T>(route: Read, input: () => unknown, query: Query<T>): LastKnown<T> {
  const session = useSession()
  const isKept = KEPT.includes(route)
  const name = computed(() => replyName(route, input()))
  const before = computed(() =>
    isKept && query.enabled() ? kept<T>(session.user?.id, name.value) : undefined,
  )
  /** What the cache had from an earlier page is no fresher than what was kept. */
  const earlier = query.data.value
  const shown = computed(() =>
    !query.data.value || query.data.value === earlier ? before.value : undefined,
  )
  const data = computed(() => shown.value?.value ?? query.data.value)

  if (isKept) {
    showsAsOf(() => shown.value?.at)
    // Another key's reply may be an old one of the cache's.
    watch([query.data, name], ([reply, now], [, then]) => {
      if (reply && now === then) keep(session.user?.id, now, reply)
    })
  }

  const error = computed(() => {
    const failure = query.error.value
    if (!data.value) return failure ?? (silent.value && query.isLoading.value ? SILENCE : null)
    // The strip at the page's top says that there is no connection, and how old all this is.
    const isTold = failure instanceof ApiError && failure.unanswered
    return isTold && connection.value === 'offline' ? null : failure
  })

  return { data, error }
}
