import { computed, type WritableComputedRef } from 'vue'
import { remembered } from '../base/ui/remembered.ts'

const MOST_GAMES = 100

const games = remembered(
  'counted-games',
  (stored): unknown[] => (Array.isArray(stored) ? stored : []),
  { shared: true },
)

/** Whether this browser has asked to have one game's hidden hands counted. */
export function useCounting(game: () => string): WritableComputedRef<boolean> {
  return computed({
    get: () => games.value.includes(game()),
    set(counting) {
      const others = games.value.filter((id) => id !== game())
      games.value = counting ? [...others, game()].slice(-MOST_GAMES) : others
    },
  })
}
