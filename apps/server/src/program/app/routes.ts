import type { FastifyInstance } from 'fastify'
import { blockRoutes } from '../../people/accounts/block-routes.ts'
import { cardValueRoutes } from '../../people/accounts/card-values.ts'
import { guardRoutes } from '../../people/accounts/guard.ts'
import { linkRoutes } from '../../people/accounts/link-routes.ts'
import { passkeyRoutes } from '../../people/accounts/passkeys/routes.ts'
import { signInRoutes } from '../../people/accounts/sign-in-routes.ts'
import { portraitRoutes } from '../../people/accounts/portraits.ts'
import { userRoutes } from '../../people/accounts/user-routes.ts'
import { chatRoutes } from '../../play/chat/chat-routes.ts'
import { groupChatRoutes } from '../../play/chat/group-routes.ts'
import { noteRoutes } from '../../play/chat/note-routes.ts'
import { claimRoutes } from '../../play/claims/routes.ts'
import { codeRoutes } from '../../play/codes/routes.ts'
import { clearTables } from '../../play/games/departures.ts'
import { invitationRoutes } from '../../play/games/invitation-routes.ts'
import { playRoutes } from '../../play/games/play-routes.ts'
import { seenRoutes } from '../../play/games/seen-routes.ts'
import { pictureRoutes } from '../../play/picture/routes.ts'
import { tableRoutes } from '../../play/games/table-routes.ts'
import { bestRoute } from '../../play/lists/best-route.ts'
import { groupRoutes } from '../../people/groups/routes.ts'
import { handlers, register } from '../../base/http/api.ts'
import { gatherRequests } from '../../base/http/gather.ts'
import { refuseForeignOrigin } from '../../base/http/origin.ts'
import type { Departure } from '../../base/jobs/kinds.ts'
import { outagesOf } from '../../base/jobs/uptime.ts'
import { dealRoutes } from '../../study/deals/routes.ts'
import { ladderRoutes } from '../../study/ladder/routes.ts'
import { listRoutes } from '../../play/lists/routes.ts'
import { matchRoutes } from '../../play/matches/routes.ts'
import { mistakeRoutes } from '../../study/mistakes/routes.ts'
import { canBeMailed } from '../../notices/channels/email.ts'
import { emailRoutes } from '../../notices/routes/email.ts'
import { groupWebhookRoutes } from '../../notices/routes/group.ts'
import { ownRoutes } from '../../notices/routes/own.ts'
import { pushRoute } from '../../notices/routes/push.ts'
import { carryWebhook, tableNoticeRoutes } from '../../notices/routes/table.ts'
import { unsubscribeRoutes } from '../../notices/routes/unsubscribe.ts'
import { notifyOfClaim } from '../../notices/seat-news.ts'
import { clubRoutes } from '../../league/clubs/routes.ts'
import { programRoutes } from '../../league/programs/routes.ts'
import { ratingRoutes } from '../../league/ratings/routes.ts'
import { withRatings } from '../../league/ratings/store.ts'
import { puzzleRoutes } from '../../study/puzzles/routes.ts'
import { recordRoutes } from '../../study/records/routes.ts'
import { availabilityRoutes } from '../../play/availability/routes.ts'
import { reviewRoutes } from '../../study/review/routes.ts'
import { seasonRoutes } from '../../league/seasons/routes.ts'
import { announceName, touchGamesOf } from '../../play/sockets/announce.ts'
import { socketRoute } from '../../play/sockets/routes.ts'
import { hintRoute } from '../../play/bots/hint-route.ts'
import { VERSION } from '../../base/version.ts'
import { withHolidays } from '../../play/availability/members.ts'
import { onLeft } from '../hosting/on-left.ts'
import { reportRoutes } from '../moderation/routes.ts'
import { letsIn } from '../moderation/sign-up.ts'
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
  gatherRequests(api)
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
    ...portraitRoutes({ ...services, onChosen: (user) => announceName(services, user) }),
    ...userRoutes({
      ...services,
      onRenamed: (user) => announceName(services, user),
      letsIn: (invitation) => letsIn(services, invitation),
    }),
    ...linkRoutes(services),
    ...signInRoutes(services),
    ...passkeyRoutes({ ...services, canBeMailed: (user) => canBeMailed(services, user) }),
    ...cardValueRoutes(services),
    ...personalRoutes(services),
    ...tableRoutes({
      ...services,
      carryWebhook: (...carried) => carryWebhook(services, ...carried),
    }),
    ...invitationRoutes(services),
    ...codeRoutes(services),
    ...blockRoutes({ ...clearing, touchGames: (player) => touchGamesOf(services, player) }),
    ...reportRoutes(services),
    ...playRoutes(services),
    ...seenRoutes(services),
    ...pictureRoutes(services),
    ...hintRoute(services),
    ...listRoutes(services),
    ...matchRoutes(services),
    ...groupRoutes({ ...clearing, onLeft, withHolidays, withRatings }),
    ...seasonRoutes(services),
    ...clubRoutes(clearing),
    ...ratingRoutes(services),
    ...programRoutes(services),
    ...claimRoutes({
      ...services,
      onClaimed: (table, holder) => notifyOfClaim(services, table, holder),
    }),
    ...chatRoutes(services),
    ...groupChatRoutes(services),
    ...noteRoutes(services),
    ...recordRoutes(services),
    ...reviewRoutes(services.analyses),
    ...bestRoute(services),
    ...ladderRoutes(services),
    ...dealRoutes(services),
    ...puzzleRoutes(services),
    ...mistakeRoutes(services),
    ...availabilityRoutes(services),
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
    signUp: settings.SIGN_UP,
    version: VERSION,
  }),
  'GET /outages': async () => ({ outages: await outagesOf(database.db) }),
  'GET /openapi.json': ({ server }) => server.swagger(),
}))
