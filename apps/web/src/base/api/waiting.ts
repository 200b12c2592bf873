import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { titleCount } from '../ui/title.ts'
import { useFetched } from './fetched.ts'

/** The games that wait for me: how many, for the tab's title, and the first, for "next game". */
export const useWaiting = defineStore('waiting', () => {
  const mine = useFetched('GET /me/games', { query: { turn: 'mine', limit: 2 } }, { aside: true })
  const count = computed(() => mine.value?.waiting ?? 0)

  watch(count, (waiting) => {
    titleCount.value = waiting
    if ('setAppBadge' in navigator) navigator.setAppBadge(waiting).catch(() => undefined)
  })

  return { first: computed(() => mine.value?.games.map((game) => game.id) ?? []) }
})
