import type { DealResults } from '@nobunaga/protocol'
import { useIntervalFn } from '@vueuse/core'
import type { Fetched } from '../../base/api/fetched.ts'

const STRONG_MS = 2000

/** The strong bot plays a deal in the seconds after its first player has finished. */
export function awaitStrong(results: Fetched<DealResults>): void {
  useIntervalFn(() => {
    const { mine, spread = [], strong } = results.value ?? {}
    const isPlaying = mine?.status === 'finished' || spread.length > 0
    if (isPlaying && strong === null) void results.refresh()
  }, STRONG_MS)
}
