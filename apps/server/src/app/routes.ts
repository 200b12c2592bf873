import type { FastifyInstance } from 'fastify'
import { blockRoutes } from '../accounts/block-routes.ts'
import { guardRoutes } from '../accounts/guard.ts'
import { linkRoutes } from '../accounts/link-routes.ts'
import { signInRoutes } from '../accounts/sign-in-routes.ts'
import { userRoutes } from '../accounts/user-routes.ts'
import { chatRoutes } from '../chat/chat-routes.ts'
import { groupChatRoutes } from '../chat/group-routes.ts'
import { noteRoutes } from '../chat/note-routes.ts'
import { claimRoutes } from '../claims/routes.ts'
import { clearTables } from '../games/departures.ts'
import { invitationRoutes } from '../games/invitation-routes.ts'
import { playRoutes } from '../games/play-routes.ts'
import { seenRoutes } from '../games/seen-routes.ts'
import { tableRoutes } from '../games/table-routes.ts'
import { bestRoute } from '../groups/best-route.ts'
import { groupRoutes } from '../groups/routes.ts'
import { handlers, register } from '../http/api.ts'
import { refuseForeignOrigin } from '../http/origin.ts'
import type { Departure } from '../jobs/kinds.ts'
import { outagesOf } from '../jobs/uptime.ts'
import { ladderRoutes } from '../ladder/routes.ts'
import { listRoutes } from '../lists/routes.ts'
import { mistakeRoutes } from '../mistakes/routes.ts'
import { emailRoutes } from '../notifications/routes/email.ts'
import { groupWebhookRoutes } from '../notifications/routes/group.ts'
import { ownRoutes } from '../notifications/routes/own.ts'
import { pushRoute } from '../notifications/routes/push.ts'
import { carryWebhook, tableNoticeRoutes } from '../notifications/routes/table.ts'
import { unsubscribeRoutes } from '../notifications/routes/unsubscribe.ts'
import { tellOfClaim } from '../notifications/tell.ts'
import { ratingRoutes } from '../ratings/routes.ts'
import { withRatings } from '../ratings/store.ts'
import { puzzleRoutes } from '../puzzles/routes.ts'
import { recordRoutes } from '../records/routes.ts'
import { restRoutes } from '../rest/routes.ts'
import { reviewRoutes } from '../review/routes.ts'
import { seasonRoutes } from '../seasons/routes.ts'
import { announceName } from '../sockets/announce.ts'
import { socketRoute } from '../sockets/routes.ts'
import { hintRoute } from '../thinking/hint-route.ts'
import { VERSION } from '../version.ts'
import { limitClients, limitSockets } from './limits.ts'
import { personalRoutes } from './personal-routes.ts'
import type { Services } from './services.ts'

/** Everything under `/api`. A route of the protocol's table without a handler fails to compile. */
export function routes(api: FastifyInstance, services: Services): void {
  api.addHook('onRequest', (request, reply, done) => {
    reply.header('cache-control', 'no-store').header('x-content-type-options', 'nosniff')
    refuseForeignOrigin(request, services.address)
    done()
  })
  guardRoutes(api, services.signIns)
  limitClients(api, services)
  limitSockets(api, services)

  const clearing = {
    ...services,
    clearTables: (departure: Departure) => clearTables(services, departure),
  }
  register(api, {
    ...siteRoutes(services),
    ...socketRoute(services.sockets),
    ...userRoutes({ ...services, onRenamed: (user) => announceName(services, user) }),
    ...linkRoutes(services),
    ...signInRoutes(services),
    ...personalRoutes(services),
    ...tableRoutes({
      ...services,
      carryWebhook: (...carried) => carryWebhook(services, ...carried),
    }),
    ...invitationRoutes(services),
    ...blockRoutes(clearing),
    ...playRoutes(services),
    ...seenRoutes(services),
    ...hintRoute(services),
    ...listRoutes(services),
    ...groupRoutes({ ...clearing, withRatings }),
    ...seasonRoutes(services),
    ...ratingRoutes(services),
    ...claimRoutes({
      ...services,
      onClaimed: (table, holder) => tellOfClaim(services, table, holder),
    }),
    ...chatRoutes(services),
    ...groupChatRoutes(services),
    ...noteRoutes(services),
    ...recordRoutes(services),
    ...reviewRoutes(services.analyses),
    ...bestRoute(services),
    ...ladderRoutes(services),
    ...puzzleRoutes(services),
    ...mistakeRoutes(services),
    ...restRoutes(services),
    ...ownRoutes(services),
    ...pushRoute(services),
    ...emailRoutes(services),
    ...unsubscribeRoutes(services),
    ...tableNoticeRoutes(services),
    ...groupWebhookRoutes(services),
  })
}

const siteRoutes = handlers(({ address, database, settings }: Services) => ({
  'GET /health': async () => {
    await database.query('select 1')
    return { status: 'ok' } as const
  },
  'GET /site': () => ({
    url: address.url,
    localOnly: address.localOnly,
    mail: settings.SMTP_URL !== undefined,
    version: VERSION,
  }),
  'GET /outages': async () => ({ outages: await outagesOf(database.db) }),
  'GET /openapi.json': ({ server }) => server.swagger(),
}))
