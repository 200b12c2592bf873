import { useEventListener } from '@vueuse/core'
import { useRouter } from 'vue-router'

/** An older tap is not what has brought the app up. */
const FRESH_MS = 60_000

/** Goes to the page of a tapped push, where the service worker could only leave word of it. */
export function followTappedPush(): void {
  if (!('serviceWorker' in navigator)) return
  const router = useRouter()

  async function follow(): Promise<void> {
    if (document.hidden) return
    const word = await caches.match('/tapped', { cacheName: 'tapped' })
    if (!word) return
    const { path, at } = (await word.json()) as { path: string; at: number }
    if ((await caches.delete('tapped')) && Date.now() - at < FRESH_MS) await router.push(path)
  }

  // A private window may refuse its storage, and then has no push either.
  const look = (): void => void follow().catch(() => undefined)
  look()
  useEventListener(document, 'visibilitychange', look)
  useEventListener(navigator.serviceWorker, 'message', look)
}
