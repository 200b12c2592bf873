import type { View } from '@nobunaga/protocol'
import { useEventListener, useIntervalFn } from '@vueuse/core'
import { computed, onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import { api } from '../../base/api/client.ts'
import { useFetched } from '../../base/api/fetched.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { useSession } from '../../base/api/session.ts'

/** The mark is also sent on leaving, so this matters only where a browser dies without a word. */
const INTERVAL_MS = 15_000

/** How many moves the viewer had seen when the page opened. `undefined` until that is known. */
export function useLastVisit({ params, view, kept }: LiveGame): Readonly<Ref<number | undefined>> {
  const first = shallowRef<View | null>(view.value)
  watch(view, (now) => (first.value ??= now))
  const returning = (): unknown => first.value?.moveCount && first.value.you !== null
  const mark = useFetched(
    'GET /games/:id/seen',
    { params },
    { enabled: returning, isFinal: () => true },
  )
  // The first answer stands, or the table would be taken down when the connection comes back.
  return computed(
    (known) =>
      known ?? kept.value?.seen ?? (returning() && !mark.error ? mark : first).value?.moveCount,
  )
}

interface Screen {
  readonly shown: Readonly<Ref<number>>
  readonly cameBack: (seen: number) => void
}

/** Tells the server how far the viewer has seen, and the screen what came while the tab was hidden. */
export function keepSeenMark({ params, view }: LiveGame, since: number, screen: Screen): void {
  let seen = since
  let sent = since
  const session = useSession()
  const { departures } = session

  function send(): void {
    if (seen <= sent || view.value?.you === null) return
    const before = sent
    sent = seen
    api('PUT /games/:id/seen', { params, body: { moveCount: seen }, keepalive: true }).catch(
      () => (sent = before),
    )
  }

  function onVisibility(): void {
    if (document.hidden) return send()
    screen.cameBack(seen)
    seen = Math.max(seen, screen.shown.value)
  }

  watch(
    screen.shown,
    (shown) => {
      if (!document.hidden) seen = Math.max(seen, shown)
      // The first page, which may be next, tells the result only once this is known.
      if (view.value?.result && seen === view.value.moveCount) send()
    },
    { immediate: true },
  )
  useIntervalFn(send, INTERVAL_MS)
  useEventListener(document, 'visibilitychange', onVisibility)
  useEventListener('pagehide', send)
  onScopeDispose(() => session.departures === departures && send())
}
