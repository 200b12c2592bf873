import type { RouteReply, View } from '@nobunaga/protocol'
import { useIntervalFn } from '@vueuse/core'
import { useFetched, type Fetched } from '../../../base/api/fetched.ts'
import { refetchTopic } from '../../../base/api/stale.ts'

/** A topic may be lost, and a full queue has room again later. */
const ASK_AGAIN_MS = 10_000

/** A finished game's review, fetched again as it grows. The page must be watching the game. */
export function useAnalysis({ id, result }: View): Fetched<RouteReply<'GET /games/:id/review'>> {
  const review = useFetched(
    'GET /games/:id/review',
    { params: { id } },
    { enabled: () => result, isFinal: ({ complete }) => complete },
  )
  useIntervalFn(() => refetchTopic('analysis', id), ASK_AGAIN_MS)
  return review
}
