import type { MyGames } from '@nobunaga/protocol'
import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { titleCount } from '../ui/title.ts'
import { api } from './client.ts'
import { coalesced } from './games.ts'
import { useSession } from './session.ts'
import { onChanged } from './socket.ts'

/** The games that wait for me: how many, for the tab's title, and the first, for "next game". */
export const useWaiting = defineStore('waiting', () => {
  const session = useSession()
  const count = ref(0)
  const first = ref<string[]>([])

  const refresh = coalesced(async () => {
    const mine = session.user
      ? await api.get<MyGames>('/me/games?turn=mine&limit=2').catch(() => null)
      : { waiting: 0, games: [] }
    if (!mine) return
    count.value = mine.waiting
    first.value = mine.games.map((game) => game.id)
  })
  onChanged('home', refresh)
  watch(() => session.user?.id, refresh, { immediate: true })

  watch(count, (waiting) => {
    titleCount.value = waiting
    if ('setAppBadge' in navigator) navigator.setAppBadge(waiting).catch(() => undefined)
  })

  return { count, first }
})
