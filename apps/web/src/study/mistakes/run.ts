import type { Mistake } from '@nobunaga/protocol'
import { shallowRef, watch, type Ref } from 'vue'
import { useSession } from '../../base/api/session.ts'
import { readEntry, writeEntry } from '../../base/ui/place.ts'
import type { Tried } from './words.ts'

export interface Run {
  /** An answer takes a mistake off the list of those due, so the run keeps the list it began with. */
  readonly list: readonly Mistake[]
  readonly at: number
  /** Whether each first try found the move. */
  readonly results: readonly boolean[]
  /** The latest answer to the mistake that it is at. */
  readonly tried?: Tried
}

interface Kept {
  readonly user: string | undefined
  readonly run: Run | undefined
}

function keep(retry: Kept | undefined): void {
  writeEntry('retry', retry)
}

/**
 * The run, once it has begun. It lies in the page's entry of the browser's history, so Back and a
 * reload return to it, and a link to the page begins another.
 */
export function useRun(): Ref<Run | undefined> {
  const user = useSession().user?.id
  const path = location.pathname
  const kept = readEntry('retry') as Kept | undefined
  const run = shallowRef(kept?.user === user ? kept?.run : undefined)
  // After Back, this page stays until the other one has loaded.
  watch(run, () => location.pathname === path && keep({ user, run: run.value }), { flush: 'sync' })
  return run
}

export function forgetRun(): void {
  keep(undefined)
}
