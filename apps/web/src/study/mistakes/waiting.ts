import { useIntervalFn } from '@vueuse/core'
import { refetchTopic } from '../../base/api/stale.ts'

/** A topic may be lost, and a full queue has room again later. */
const ASK_AGAIN_MS = 10_000

export function useAskAgain(isWaiting: () => boolean): void {
  useIntervalFn(() => isWaiting() && refetchTopic('mistakes'), ASK_AGAIN_MS)
}
