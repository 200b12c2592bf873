import { useEventListener } from '@vueuse/core'
import { readonly, ref, watch } from 'vue'
import { connection } from '../../base/api/socket.ts'

const change = ref<'installed' | 'replaced'>()

/** Set once a worker has taken this page over: the first, or that of a newer release. */
export const takeover = readonly(change)

/** Browsers offer service workers only under HTTPS and on localhost. The app works without. */
export async function registerServiceWorker(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return
  const { serviceWorker } = navigator
  let controlled = !!serviceWorker.controller
  useEventListener(serviceWorker, 'controllerchange', () => {
    change.value = controlled ? 'replaced' : 'installed'
    controlled = true
  })

  // An upgrade ends every connection, and a lost connection ends a worker's installation.
  async function update(): Promise<void> {
    await (await serviceWorker.register('/sw.js')).update()
  }
  watch(connection, (now) => now === 'online' && update().catch(() => undefined), {
    immediate: true,
  })

  // What is fetched ahead is of use only where the app can open without a connection.
  await serviceWorker.ready
  const { fetchAhead } = await import('./ahead.ts')
  fetchAhead()
}
