import type { GroupPreview } from '@nobunaga/protocol'
import { computed, type ComputedRef } from 'vue'
import { useFetched } from './fetched.ts'

/** The group of this id, if the viewer is in it. */
export function useOwnGroup(id: string | undefined): ComputedRef<GroupPreview | undefined> {
  const mine = useFetched('GET /me/groups', {}, { enabled: () => id, aside: true })
  return computed(() => mine.value?.groups.find((group) => group.id === id))
}
