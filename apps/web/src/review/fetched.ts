import { computed, reactive, shallowRef } from 'vue'
import { errorText } from '../api/action.ts'
import { api } from '../api/client.ts'

export interface Fetched<T> {
  readonly data: T | undefined
  /** Why the last request failed, translated. */
  readonly error: string | undefined
  /** An answer that a later request has overtaken is dropped. */
  readonly load: (path: string) => Promise<T | undefined>
}

/** What a page reads from the API. */
export function useFetched<T>(): Fetched<T> {
  const data = shallowRef<T>()
  const failure = shallowRef<unknown>()
  let latest = 0

  async function load(path: string): Promise<T | undefined> {
    const mine = ++latest
    failure.value = undefined
    try {
      const answer = await api.get<T>(path)
      return mine === latest ? (data.value = answer) : undefined
    } catch (error) {
      if (mine === latest) failure.value = error
      return undefined
    }
  }

  const error = computed(() => (failure.value === undefined ? undefined : errorText(failure.value)))
  return reactive({ data, error, load })
}
