import { useEventListener, useWakeLock } from '@vueuse/core'
import { onMounted, onScopeDispose } from 'vue'

/** Keeps the screen on for as long as the calling component lives. */
export function keepAwake(): void {
  const { sentinel, request, release } = useWakeLock()
  let asking = false
  let wanted = true

  async function ask(): Promise<void> {
    if (asking || (sentinel.value && !sentinel.value.released)) return
    asking = true
    await request('screen').catch(() => undefined)
    asking = false
    // The tap that asked may be the one that leaves the page.
    if (!wanted) await release()
  }

  onMounted(ask)
  onScopeDispose(() => (wanted = false))
  // Safari refuses until there has been a tap, and a low battery may end the lock at any time.
  useEventListener('click', ask, { capture: true })
}
