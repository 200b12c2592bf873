import { isSolvable } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { watch } from 'vue'
import { api } from '../../base/api/client.ts'
import { isRunning } from './seats.ts'

/** Has the game judged while its last round is played, so that its review opens at once. */
export function usePreparedReview(view: () => View): void {
  function stage(): 'early' | 'ending' | 'over' {
    const { board, result } = view()
    if (result) return 'over'
    return isRunning(view()) && board && isSolvable(board) ? 'ending' : 'early'
  }

  watch(
    stage,
    (now, before) => {
      const { id, you } = view()
      const endedHere = now === 'over' && before !== undefined
      if (you === null || !(now === 'ending' || endedHere)) return
      // Opening the review asks again.
      api('POST /games/:id/review', { params: { id } }).catch(() => undefined)
    },
    { immediate: true },
  )
}
