import { computed, reactive } from 'vue'
import { useToday } from '../../base/api/today.ts'
import { streakOf } from './progress.ts'
import { usePuzzleResults } from './results.ts'

export interface Daily {
  readonly to: string
  readonly state: 'open' | 'solved' | 'missed'
  readonly streak: number
}

/** How it stands with the puzzle of the day. It loads no puzzle. */
export function useDaily(): Daily {
  const today = useToday()
  const results = usePuzzleResults()
  const state = computed(() => {
    const result = results.all.find(({ date }) => date === today.date)
    if (!result) return 'open'
    return result.solved ? 'solved' : 'missed'
  })
  const streak = computed(() => streakOf(results.all, today.date))
  return reactive({ to: '/puzzles/today', state, streak })
}
