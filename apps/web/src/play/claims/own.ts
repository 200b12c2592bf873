import type { Claim } from '@nobunaga/protocol'
import { computed, type ComputedRef } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'

/** The seats that this account asks for, or has a key to. */
export function useOwnClaims(): ComputedRef<Claim[]> {
  const list = useFetched('GET /me/claims', {}, { aside: true })
  return computed(
    () => list.value?.claims.filter(({ yours, declined }) => yours && !declined) ?? [],
  )
}
