import type { History } from '@nobunaga/protocol'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { errorText } from '../../api/action.ts'
import { api } from '../../api/client.ts'
import type { LiveList } from '../../api/games.ts'

export interface HistoryList extends LiveList {
  readonly tally: History['tally'] | undefined
}

/** Finished games stay where they are, so a further page is simply added. */
export function useHistory(filters: () => string): HistoryList {
  const known = shallowRef<History>()
  const error = ref<string | null>(null)
  const busy = ref(false)
  let latest = 0

  /** An answer that a later request has overtaken is dropped. */
  async function addTo(earlier: History | undefined): Promise<void> {
    const mine = ++latest
    const after = earlier ? `&after=${earlier.next}` : ''
    ;[known.value, error.value, busy.value] = [earlier, null, true]
    const page = await api.get<History>(`/me/history?${filters()}${after}`).catch(errorText)
    if (mine !== latest) return
    busy.value = false
    if (typeof page === 'string') error.value = page
    else known.value = { ...page, games: [...(earlier?.games ?? []), ...page.games] }
  }
  const refresh = (): void => void addTo(undefined)
  watch(filters, refresh, { immediate: true })

  return reactive({
    games: computed(() => known.value?.games ?? null),
    hasMore: computed(() => !!known.value?.next),
    tally: computed(() => known.value?.tally),
    error,
    busy,
    refresh,
    showMore: () => void addTo(known.value),
  })
}
