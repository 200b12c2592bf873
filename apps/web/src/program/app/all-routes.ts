import type { Area } from '@nobunaga/words'
import type { RouteRecordRaw } from 'vue-router'
import type { Read } from '../../base/api/stale.ts'

declare module 'vue-router' {
  interface RouteMeta {
    /** The on-demand areas of text that the page needs. */
    areas?: readonly Area[]
    /** What is preloaded if the app opens here, with each query exactly as the page writes it. */
    reads?: readonly (Read | `${Read}?${string}`)[]
    /** The page works without a connection, so it does not tell of a lost one. */
    serverless?: boolean
    /** The page needs all of a phone's height, so the places stay in the header. */
    board?: boolean
    /** The page is for a whole room, so nothing of this browser's account is around it. */
    bare?: boolean
  }
}

// The build reads these too, so a `routes.ts` imports nothing that needs a browser.
const folders = import.meta.glob<RouteRecordRaw[]>('../../**/routes.ts', {
  eager: true,
  import: 'default',
})

export const routes = Object.values(folders).flat()
