import type { Area } from '@nobunaga/words'
import type { RouteRecordRaw } from 'vue-router'
import type { EarlyRead } from '../../base/api/opening.ts'

declare module 'vue-router' {
  interface RouteMeta {
    /** The on-demand areas of text that the page needs. */
    areas?: readonly Area[]
    /** What the page shows a player first. If the app opens here, that is asked for beside its code. */
    reads?: readonly EarlyRead[]
    /** The page works without a connection, so it does not tell of a lost one. */
    serverless?: boolean
    /** The page needs all of a phone's height, so the places stay in the header. */
    board?: boolean
  }
}

// The build reads these too, so a `routes.ts` imports nothing that needs a browser.
const folders = import.meta.glob<RouteRecordRaw[]>('../../**/routes.ts', {
  eager: true,
  import: 'default',
})

export const routes = Object.values(folders).flat()
