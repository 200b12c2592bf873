import type { Review } from '@nobunaga/bots'
import type { View } from '@nobunaga/protocol'
import { onScopeDispose } from 'vue'
import { coalesced } from '../../api/games.ts'
import { onChanged } from '../../api/socket.ts'
import { useFetched } from '../fetched.ts'

/** Hints may be lost, and a full queue has room again later. */
const ASK_AGAIN_MS = 10_000

export interface Analysis {
  readonly review: Review | undefined
  readonly error: string | undefined
  readonly refresh: () => void
}

/** A finished game's review, fetched again as it grows. The page must be watching the game. */
export function useAnalysis({ id, result }: View): Analysis {
  const fetched = useFetched<Review>()
  const refresh = coalesced(async () => {
    if (result && !fetched.data?.complete) await fetched.load(`/games/${id}/review`)
  })
  onChanged('analysis', refresh, id)
  const timer = setInterval(refresh, ASK_AGAIN_MS)
  onScopeDispose(() => clearInterval(timer))
  refresh()

  return {
    get review() {
      return fetched.data
    },
    get error() {
      return fetched.error
    },
    refresh,
  }
}
