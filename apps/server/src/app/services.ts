import type { Logger } from 'pino'
import { SignIns } from '../accounts/sign-ins.ts'
import { claimedHolders } from '../claims/claims.ts'
import { announceKeys, holderSeen, keysHandler, planKeys } from '../claims/keys.ts'
import type { Database } from '../db/database.ts'
import { announce, announceToGroup } from '../sockets/announce.ts'
import { departureHandler } from '../games/departures.ts'
import { Games } from '../games/execute.ts'
import { GameStore } from '../games/store.ts'
import { Rooms } from '../sockets/rooms.ts'
import { Sockets } from '../sockets/sockets.ts'
import type { Context } from '../context.ts'
import { Address } from '../http/address.ts'
import { Rates } from '../http/rates.ts'
import { Clock } from '../jobs/clock.ts'
import { Jobs } from '../jobs/jobs.ts'
import { Hub } from '../live/hub.ts'
import { performanceHandler, planPerformance } from '../mistakes/job.ts'
import { Analyses } from '../review/analyses.ts'
import { deliveryHandlers } from '../notifications/outbox.ts'
import { planNotices } from '../notifications/schedule.ts'
import { planTelling, tellHandler } from '../notifications/tell.ts'
import { noticeHandler } from '../notifications/watch.ts'
import { planWelcome } from '../notifications/welcome.ts'
import { planRest, restHandlers, restOfNewcomers } from '../rest/tables.ts'
import { planRating, ratingHandler } from '../ratings/job.ts'
import { outsidersAtStart } from '../ratings/outsiders.ts'
import { planSeason, seasonHandler } from '../seasons/advance.ts'
import { composeSeasonNews, seasonNewsHandler } from '../seasons/news.ts'
import { planStall, stallHandler } from '../seasons/stall.ts'
import type { Settings } from '../settings.ts'
import { BotPool } from '../thinking/bot-pool.ts'
import { planTurn, turnHandlers } from '../thinking/turns.ts'
import { eraseHandler } from './erase.ts'

export interface Services extends Context {
  readonly signIns: SignIns
  readonly games: Games
  readonly rooms: Rooms
  readonly sockets: Sockets
  readonly botPool: BotPool
  readonly analyses: Analyses
  /** How many events of each type this server has stored. */
  readonly eventCounts: ReadonlyMap<string, number>
}

export interface ServerOptions {
  readonly settings: Settings
  readonly database: Database
  readonly log: Logger
  /** The built script of the bots' threads, and the folder of the built web app. */
  readonly files: { readonly worker: URL; readonly web: URL }
}

/** Everything but HTTP. No job runs until `jobs.start()`. */
export function makeServices({ settings, database, log, files }: ServerOptions): Services {
  const clock = new Clock()
  const hub = new Hub(database)
  const jobs = new Jobs(database, clock, log)
  const address = new Address(settings)
  const rates = new Rates(settings.RATE_LIMIT === 'on', clock)
  const context = { settings, address, log, database, clock, jobs, hub, rates }

  const signIns: SignIns = new SignIns(context, (user) =>
    // One player's games must not fail the requests that were looked up with theirs.
    holderSeen({ ...context, games }, user).catch((err: unknown) =>
      log.warn({ err }, 'Noting a visit failed'),
    ),
  )
  const store = new GameStore(database)
  const rooms = new Rooms(context, store)
  const sockets = new Sockets(context, rooms, signIns)
  const botPool = new BotPool(files.worker)
  const analyses = new Analyses(context, store, botPool)
  const eventCounts = new Map<string, number>()

  const delayMs = settings.NOTIFY_DELAY_SECONDS * 1000
  const games = new Games(context, store, {
    facts: [restOfNewcomers(database.db), outsidersAtStart(database.db)],
    planners: [
      planTurn,
      planRest,
      planKeys,
      planRating,
      planSeason,
      planStall,
      planPerformance,
      planNotices(delayMs),
      planTelling(delayMs),
      planWelcome(delayMs),
    ],
    listeners: [
      (change) => announce(change, rooms, hub),
      (change) => announceKeys(hub, change),
      (change) => announceToGroup(context, change),
      ({ events }) => {
        for (const { type } of events) eventCounts.set(type, (eventCounts.get(type) ?? 0) + 1)
      },
    ],
  })
  const services = { ...context, signIns, games, rooms, sockets, botPool, analyses, eventCounts }

  jobs.handle({
    ...turnHandlers(context, games, botPool),
    ...analyses.handlers,
    ...deliveryHandlers(
      context,
      store,
      (game) => claimedHolders(database.db, game, clock.now()),
      composeSeasonNews,
    ),
    notices: noticeHandler(context, store),
    tell: tellHandler(context, store),
    ...restHandlers(services),
    rating: ratingHandler(context),
    season: seasonHandler(services),
    'season-stall': stallHandler(services),
    'season-news': seasonNewsHandler(context),
    performance: performanceHandler(context, store),
    departure: departureHandler(services),
    keys: keysHandler(services),
    erase: eraseHandler(services),
  })
  return services
}

/** Work that is cut short goes back into the queue. */
export async function stopServices(services: Services): Promise<void> {
  const { jobs, botPool, analyses, rooms, hub } = services
  analyses.close()
  rooms.close()
  await Promise.all([jobs.stop(), botPool.close()])
  await hub.flush()
}
