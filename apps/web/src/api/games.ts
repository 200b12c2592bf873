import type { GameList, View } from '@nobunaga/protocol'
import { computed, reactive, ref, shallowRef } from 'vue'
import { errorText } from './action.ts'
import { api } from './client.ts'
import { onChanged } from './socket.ts'

const PAGE_SIZE = 20
const REST_MS = 300

/** Runs `work` one call at a time, with a rest between. Calls that come meanwhile make one more. */
export function coalesced(work: () => Promise<void>): () => void {
  let running = false
  let wanted = false
  async function run(): Promise<void> {
    running = true
    while (wanted) {
      wanted = false
      await work()
      await new Promise((resolve) => setTimeout(resolve, REST_MS))
    }
    running = false
  }
  return () => {
    wanted = true
    if (!running) void run()
  }
}

export interface LiveList {
  /** `null` until the first page has come. */
  readonly games: readonly View[] | null
  readonly error: string | null
  readonly hasMore: boolean
  readonly busy: boolean
  refresh(): void
  showMore(): void
}

/** A paged list of games. A change fetches every shown page again, as games move between them. */
export function useGameList(path: string, topic: string): LiveList {
  const games = shallowRef<readonly View[] | null>(null)
  const failure = shallowRef<unknown>()
  const hasMore = ref(false)
  const busy = ref(false)
  let pages = 1

  const refresh = coalesced(async () => {
    try {
      const found = new Map<string, View>()
      let next: string | null = ''
      for (let page = 0; page < pages && next !== null; page++) {
        const after = next && `&after=${encodeURIComponent(next)}`
        const list: GameList = await api.get(`${path}?limit=${PAGE_SIZE}${after}`)
        for (const game of list.games) found.set(game.id, game)
        next = list.next
      }
      games.value = [...found.values()]
      hasMore.value = next !== null
      failure.value = undefined
    } catch (error) {
      failure.value = error
    }
    busy.value = false
  })

  function showMore(): void {
    pages++
    busy.value = true
    refresh()
  }

  onChanged(topic, refresh)
  refresh()
  const error = computed(() => (failure.value === undefined ? null : errorText(failure.value)))
  return reactive({ games, error, hasMore, busy, refresh, showMore })
}
