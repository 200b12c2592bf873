import { onScopeDispose, ref, watch, type Ref } from 'vue'
import { api } from '../api/client.ts'
import type { LiveGame } from '../api/game.ts'

/** The mark is also sent on leaving, so this matters only where a browser dies without a word. */
const REST_MS = 15_000

/** How many moves the viewer had seen when the page opened. `undefined` until that is known. */
export function useLastVisit({ path, view }: LiveGame): Readonly<Ref<number | undefined>> {
  const seen = ref<number>()
  watch(
    view,
    async (first) => {
      if (!first) return
      const returning = first.you !== null && first.moveCount > 0
      const mark = returning
        ? await api.get<{ moveCount: number }>(`${path}/seen`).catch(() => first)
        : first
      seen.value = mark.moveCount
    },
    { once: true },
  )
  return seen
}

interface Screen {
  readonly shown: Readonly<Ref<number>>
  readonly playFrom: (step: number) => void
}

/** Tells the server how far the viewer has seen, and replays what came while the tab was hidden. */
export function keepSeenMark({ path, view }: LiveGame, since: number, screen: Screen): void {
  let [seen, sent] = [since, since]

  function send(): void {
    if (seen <= sent || view.value?.you === null) return
    const before = sent
    sent = seen
    api.put(`${path}/seen`, { moveCount: seen }, { keepalive: true }).catch(() => (sent = before))
  }

  function onVisibility(): void {
    if (document.hidden) send()
    else if (seen < screen.shown.value) screen.playFrom(seen)
  }

  watch(
    screen.shown,
    (shown) => {
      if (!document.hidden) seen = Math.max(seen, shown)
    },
    { immediate: true },
  )
  const timer = setInterval(send, REST_MS)
  document.addEventListener('visibilitychange', onVisibility)
  addEventListener('pagehide', send)
  onScopeDispose(() => {
    clearInterval(timer)
    document.removeEventListener('visibilitychange', onVisibility)
    removeEventListener('pagehide', send)
    send()
  })
}
