import { computed, reactive, shallowRef, watch } from 'vue'
import { errorText } from './action.ts'
import { api } from './client.ts'
import { coalesced } from './games.ts'

export interface Fetched<T> {
  /** `null` until it has come. */
  readonly value: T | null
  readonly error: string | null
  readonly refresh: () => void
}

/** The reply to a `GET`. Nothing is fetched while `path` gives none. */
export function useFetched<T>(path: () => string | null): Fetched<T> {
  const reply = shallowRef<T | null>(null)
  const failure = shallowRef<unknown>()
  const refresh = coalesced(async () => {
    const asked = path()
    try {
      reply.value = asked ? await api.get<T>(asked) : null
      failure.value = undefined
    } catch (error) {
      failure.value = error
    }
  })
  watch(path, refresh, { immediate: true })
  const error = computed(() => (failure.value === undefined ? null : errorText(failure.value)))
  return reactive({ value: reply, error, refresh })
}
