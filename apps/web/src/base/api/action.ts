import type { Key } from '@nobunaga/words'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { t } from '../words/i18n.ts'
import { momentText } from '../words/moments.ts'
import { ApiError, refusedAs } from './client.ts'
import { useSession } from './session.ts'
import { connection } from './socket.ts'

/** What went wrong, in the language on screen. */
export function errorText(error: unknown): string {
  const wait = refusedAs(error, 'rate-limited') ? (error.problem?.retryAfter ?? 0) : 0
  if (wait > 120)
    return t('ui.tryAgainAt', {
      when: momentText(new Date(Date.now() + wait * 1000).toISOString()),
    })
  const key: Key = `errors.${error instanceof ApiError ? error.code : 'internal-error'}`
  // A server newer than this tab may have codes that the tab has no words for.
  return t(key) === key && error instanceof ApiError ? error.message : t(key)
}

export interface Action {
  readonly busy: boolean
  /** The last failure, translated. */
  readonly error: string | null
  /** Gives `undefined` after a failure, and while an earlier run is still busy. */
  run<T>(work: () => Promise<T>): Promise<T | undefined>
  clear(): void
}

/** The state of a button that asks the server for something. */
export function useAction(): Action {
  const session = useSession()
  const busy = ref(false)
  const failure = shallowRef<unknown>()
  watch(connection, (now) => {
    if (now === 'online' && refusedAs(failure.value, 'offline')) failure.value = undefined
  })

  async function run<T>(work: () => Promise<T>): Promise<T | undefined> {
    if (busy.value) return undefined
    busy.value = true
    failure.value = undefined
    try {
      return await work()
    } catch (error) {
      if (!(error instanceof ApiError)) console.error(error)
      if (refusedAs(error, 'not-signed-in')) void session.refresh()
      failure.value = error
      return undefined
    } finally {
      busy.value = false
    }
  }

  const error = computed(() => (failure.value === undefined ? null : errorText(failure.value)))
  return reactive({ busy, error, run, clear: () => (failure.value = undefined) })
}
