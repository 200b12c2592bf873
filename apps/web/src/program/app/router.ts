import { createRouter, createWebHistory } from 'vue-router'
import { scrollBack } from '../../base/ui/place.ts'
import { loadAreas } from '../../base/words/i18n.ts'
import { routes } from './all-routes.ts'

let stopScrolling: (() => void) | undefined

export const router = createRouter({
  history: createWebHistory(),
  routes,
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

// The router loads a page's code between these two. Its texts come meanwhile.
router.beforeEach(({ meta }) => void loadAreas(meta.areas ?? []).catch(() => undefined))
router.beforeResolve(({ meta }) => loadAreas(meta.areas ?? []))
