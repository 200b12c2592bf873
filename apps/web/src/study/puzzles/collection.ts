import type { PuzzleIndex, PuzzleResult, PuzzleTheme } from '@nobunaga/protocol'
import { computed, reactive } from 'vue'
import { useFetched, type Fetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { remembered } from '../../base/ui/remembered.ts'
import { nextPuzzle } from './progress.ts'
import { useToday } from '../../base/api/today.ts'

export interface Collection {
  readonly index: Fetched<PuzzleIndex>
  readonly results: readonly PuzzleResult[]
  /** The address of the puzzle to try next, other than `besides`. */
  next(theme?: PuzzleTheme, besides?: string): string | undefined
  /** Call it with each first move. Only the first for a puzzle counts. */
  note(result: PuzzleResult): void
}

const isResult = (one: Partial<PuzzleResult> | null): one is PuzzleResult =>
  typeof one?.id === 'string' && typeof one.solved === 'boolean'

/** What this browser answered without an account. */
const guest = remembered(
  'puzzles',
  (stored) => (Array.isArray(stored) ? stored.filter(isResult) : []),
  { shared: true },
)

/** The server's puzzles, and how they went for whoever is here. */
export function useCollection(): Collection {
  const session = useSession()
  const index = useFetched('GET /puzzles/index', { query: useToday() })
  const mine = useFetched('GET /me/puzzles', {}, { aside: true })
  const results = computed(() => {
    const all = [...guest.value, ...(mine.value?.results ?? [])]
    return all.filter(({ id }, n) => all.findIndex((one) => one.id === id) === n)
  })

  function next(theme?: PuzzleTheme, besides?: string): string | undefined {
    const { puzzles = [], daily } = index.value ?? {}
    const open = puzzles.filter(
      (one) => one.id !== besides && one.id !== daily && (!theme || one.theme === theme),
    )
    const found = nextPuzzle(open, results.value)
    return found && `/puzzles/${found.id}${theme ? `?theme=${theme}` : ''}`
  }

  function note(result: PuzzleResult): void {
    if (session.user) void mine.refresh()
    else if (!results.value.some(({ id }) => id === result.id))
      guest.value = [...guest.value, result]
  }

  return reactive({ index, results, next, note })
}
