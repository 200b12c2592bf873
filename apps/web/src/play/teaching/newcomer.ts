import { computed, watchEffect, type ComputedRef } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { remembered } from '../../base/ui/remembered.ts'

/** False once this browser's user has silenced the coach, or is known to have finished a game. */
export const wantsTeaching = remembered('teaching', (stored) => stored !== false)

/** Whether the visitor is known to have their first game before them, and wants it explained. */
export function useNewcomer(): ComputedRef<boolean> {
  const session = useSession()
  const history = useFetched(
    'GET /me/history',
    { query: { limit: 1 } },
    { enabled: () => wantsTeaching.value },
  )
  watchEffect(() => {
    if (history.value?.games.length) wantsTeaching.value = false
  })
  const known = computed(() => (session.user ? !!history.value : session.state !== 'loading'))
  return computed(() => wantsTeaching.value && known.value)
}
