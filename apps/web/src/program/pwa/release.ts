import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { shallowRef, watch, type App } from 'vue'
import type { Router } from 'vue-router'
import { connection } from '../../base/api/socket.ts'
import { remembered } from '../../base/ui/remembered.ts'
import { takeover } from './install.ts'

/** A part that is missing again so soon after a reload will not come with another. */
const PAUSE_MS = 10_000

/**
 * A part of the app fails to load when a new release has replaced it, or the connection was down. The
 * browser never asks for it again, so the page reloads, as soon as the server or a new worker has it.
 */
export function reloadOnMissingParts(app: App, router: Router): void {
  const lastReload = remembered('reloaded', (stored) => (typeof stored === 'number' ? stored : 0))
  const failures = shallowRef<unknown[]>([])
  /** Where the user was going. Parts fail one by one, before the router gives that up. */
  let page: string | undefined

  useEventListener('vite:preloadError', ({ payload }) => {
    failures.value = [...failures.value, payload]
  })
  app.config.errorHandler = (error) => {
    if (!failures.value.includes(error)) console.error(error)
  }
  router.beforeEach((to) => void (page = to.fullPath))
  router.onError((error) => {
    if (failures.value.includes(error)) return
    page = undefined
    console.error(error)
  })
  router.afterEach((to, from, failure) => {
    if (failure) return
    page = undefined
    // The worker opens the release that it has, so a newer one comes in between two pages.
    if (takeover.value === 'replaced' && to.path !== from.path) location.reload()
  })

  function reload(): void {
    lastReload.value = Date.now()
    if (page) location.assign(page)
    else location.reload()
  }
  const pauseLeft = (): number => Math.max(0, PAUSE_MS - Math.abs(Date.now() - lastReload.value))
  const { start, stop } = useTimeoutFn(reload, pauseLeft, { immediate: false })
  watch([failures, connection, takeover], ([{ length }, state, worker]) =>
    length > 0 && (state === 'online' || worker) ? start() : stop(),
  )
}
