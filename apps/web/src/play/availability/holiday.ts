import type { Holiday, MyHoliday } from '@nobunaga/protocol'
import { computed, type ComputedRef } from 'vue'
import { useFetched, type Fetched, type Keeping } from '../../base/api/fetched.ts'
import { useNow } from '../../base/api/time.ts'

/** The viewer's holiday. Time alone ends it, so no topic tells of that. */
export function useHoliday(keeping?: Keeping): {
  kept: Fetched<MyHoliday>
  holiday: ComputedRef<Holiday | null>
} {
  const kept = useFetched('GET /me/away', {}, keeping)
  const now = useNow(30_000)
  const holiday = computed(() => {
    const away = kept.value?.away
    return away && Date.parse(away.until) > now.value ? away : null
  })
  return { kept, holiday }
}
