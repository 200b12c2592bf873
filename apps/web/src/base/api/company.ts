import type { Company, Studying } from '@nobunaga/protocol'
import { watchThrottled } from '@vueuse/core'
import { computed, onScopeDispose, shallowRef, type ComputedRef } from 'vue'
import { newKey } from './idempotency.ts'
import { connection, listen, send } from './socket.ts'

/** A slider moves faster than a socket may send. */
const GAP_MS = 80

const tab = newKey()
/** A socket studies one game, and the next page may begin before the last has gone. */
let latest: symbol | undefined

/**
 * Tells what this tab does at a finished game, for as long as the calling scope lives and `state`
 * gives one, and hears who else is there.
 */
export function useCompany(
  game: string,
  state: () => Pick<Studying, 'doing' | 'pass' | 'lead'> | undefined,
): ComputedRef<Company | undefined> {
  const company = shallowRef<Company>()
  const own = Symbol(game)
  latest = own

  function tell(): void {
    if (latest !== own) return
    const now = state()
    if (now) send({ type: 'study', game, tab, ...now })
    else if (company.value) send({ type: 'unstudy' })
    if (!now) company.value = undefined
  }

  watchThrottled(state, tell, { throttle: GAP_MS, trailing: true, immediate: true })
  listen({
    opened() {
      company.value = undefined
      tell()
    },
    heard(message) {
      if (message.type === 'company' && message.game === game) company.value = message
    },
  })
  onScopeDispose(() => {
    if (latest !== own) return
    latest = undefined
    send({ type: 'unstudy' })
  })
  return computed(() => (connection.value === 'online' ? company.value : undefined))
}
