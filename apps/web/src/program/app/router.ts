import type { Area } from '@nobunaga/words'
import { createRouter, createWebHistory, type RouteRecordRaw } from 'vue-router'
import { scrollBack } from '../../base/ui/place.ts'
import { loadAreas } from '../../base/words/i18n.ts'

declare module 'vue-router' {
  interface RouteMeta {
    /** The on-demand areas of text that the page needs. */
    areas?: readonly Area[]
    /** The page works without a connection, so it does not tell of a lost one. */
    serverless?: boolean
    /** The page needs all of a phone's height, so the places stay in the header. */
    board?: boolean
  }
}

const folders = import.meta.glob<RouteRecordRaw[]>('../../**/routes.ts', {
  eager: true,
  import: 'default',
})

let stopScrolling: (() => void) | undefined

export const router = createRouter({
  history: createWebHistory(),
  routes: Object.values(folders).flat(),
  scrollBehavior(to, from, saved) {
    stopScrolling?.()
    if (saved) {
      stopScrolling = scrollBack(document.documentElement, saved.top)
      return false
    }
    if (to.hash) return { el: to.hash, top: 16 }
    return to.path === from.path ? false : { top: 0 }
  },
})

router.beforeEach((to) => loadAreas(to.meta.areas ?? []))
