import type { Review } from '@nobunaga/bots'
import type { View } from '@nobunaga/protocol'
import { onScopeDispose } from 'vue'
import { useFetched, type Fetched } from '../../api/fetched.ts'
import { onChanged } from '../../api/socket.ts'

/** Hints may be lost, and a full queue has room again later. */
const ASK_AGAIN_MS = 10_000

/** A finished game's review, fetched again as it grows. The page must be watching the game. */
export function useAnalysis({ id, result }: View): Fetched<Review> {
  const review = useFetched<Review>(() => result && `/games/${id}/review`)
  const catchUp = (): unknown => review.value?.complete || review.refresh()
  onChanged('analysis', catchUp, id)
  const timer = setInterval(catchUp, ASK_AGAIN_MS)
  onScopeDispose(() => clearInterval(timer))
  return review
}
