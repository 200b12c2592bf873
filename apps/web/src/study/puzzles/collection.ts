import type { PuzzleTheme } from '@nobunaga/protocol'
import { computed, reactive, shallowRef } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { nextPuzzle, type Listed } from './progress.ts'
import { usePuzzleResults } from './results.ts'
import { askShelf } from './shelf.ts'

export interface Collection {
  /** `undefined` until they are loaded. */
  readonly puzzles: readonly Listed[] | undefined
  readonly error: string | null
  readonly load: () => Promise<void>
  /** The address of the puzzle to try next, other than `besides`. */
  next(theme?: PuzzleTheme, besides?: string): string | undefined
}

/** The puzzles for practice. */
export function useCollection(): Collection {
  const action = useAction()
  const results = usePuzzleResults()
  const puzzles = shallowRef<readonly Listed[]>()

  async function load(): Promise<void> {
    puzzles.value = await action.run(() => askShelf('list'))
  }
  void load()

  function next(theme?: PuzzleTheme, besides?: string): string | undefined {
    const open = puzzles.value?.filter(
      (one) => one.id !== besides && (!theme || one.theme === theme),
    )
    const found = nextPuzzle(open ?? [], results.all)
    return found && `/puzzles/${found.id}${theme ? `?theme=${theme}` : ''}`
  }

  return reactive({ puzzles, error: computed(() => action.error), load, next })
}
