import type { History, View } from '@nobunaga/protocol'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import type { LiveList } from '../../api/games.ts'
import { useFetched } from '../fetched.ts'

export interface HistoryList extends LiveList {
  readonly tally: History['tally'] | undefined
}

/** Finished games stay where they are, so a further page is simply added. */
export function useHistory(filters: () => string): HistoryList {
  const page = useFetched<History>()
  const games = shallowRef<readonly View[] | null>(null)
  const busy = ref(false)

  async function fetchAfter(after?: string | null): Promise<void> {
    busy.value = true
    if (!after) games.value = null
    const found = await page.load(`/me/history?${filters()}${after ? `&after=${after}` : ''}`)
    if (found) games.value = [...(games.value ?? []), ...found.games]
    busy.value = false
  }
  const refresh = (): void => void fetchAfter()
  watch(filters, refresh, { immediate: true })

  return reactive({
    games,
    busy,
    error: computed(() => page.error ?? null),
    hasMore: computed(() => !!games.value && !!page.data?.next),
    tally: computed(() => page.data?.tally),
    refresh,
    showMore: () => void fetchAfter(page.data?.next),
  })
}
