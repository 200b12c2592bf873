import { defineStore } from 'pinia'
import { computed, ref, watch, watchEffect } from 'vue'
import { titleCount } from '../ui/title.ts'
import { useFetched } from './fetched.ts'
import { useUnsent } from './unsent.ts'

/** The games that wait for me, and my way through them. */
export const useWaiting = defineStore('waiting', () => {
  const mine = useFetched('GET /me/games', { query: { turn: 'mine', limit: 1 } }, { aside: true })
  const count = computed(() => mine.value?.waiting ?? 0)
  const outbox = useUnsent()
  const listed = computed(() => mine.value?.turns ?? [])
  const turns = computed(() => listed.value.filter((id) => !outbox.of(id)))
  /**
   * Set while the player goes through their turns: the games against bots that have had theirs.
   * Bots answer at once, so without it there would be no end.
   */
  const passed = ref<string[]>()

  // A kept reply gives the count at once, and the server's may be the same.
  watchEffect(() => (titleCount.value = count.value))
  watch(count, (waiting) => {
    if ('setAppBadge' in navigator) navigator.setAppBadge(waiting).catch(() => undefined)
  })

  return {
    known: computed(() => !!mine.value),
    count,
    /** The most pressing first, without those whose choice is made and unsent. */
    turns,
    toPlay: computed(() => count.value - listed.value.length + turns.value.length),
    passed,
  }
})
