import { useEventListener, useWakeLock } from '@vueuse/core'
import { onMounted } from 'vue'

/** Keeps the screen on for as long as the calling component lives. */
export function keepAwake(): void {
  const { sentinel, request } = useWakeLock()
  let asking = false

  async function ask(): Promise<void> {
    if (asking || sentinel.value?.released === false) return
    asking = true
    await request('screen').catch(() => undefined)
    asking = false
  }

  onMounted(ask)
  // Safari refuses until there has been a tap, and a low battery may end the lock at any time.
  useEventListener('click', ask, { capture: true })
}
