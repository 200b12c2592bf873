import type { Games } from '../../games/execute.ts'
import type { Ground } from '../../ground.ts'
import type { Api } from '../../http/api.ts'
import { emailRoutes } from './email.ts'
import { ownRoutes } from './own.ts'
import { pushRoute } from './push.ts'
import { tableNoticeRoutes } from './table.ts'
import { unsubscribeRoutes } from './unsubscribe.ts'

export function noticeRoutes(api: Api, ground: Ground, games: Games): void {
  ownRoutes(api, ground)
  pushRoute(api, ground)
  emailRoutes(api, ground)
  unsubscribeRoutes(api, ground)
  tableNoticeRoutes(api, ground, games)
}
