import type { Logger } from 'pino'
import { SignIns } from '../../people/accounts/sign-ins.ts'
import { claimedHolders, isClaimed } from '../../play/claims/claims.ts'
import { announceKeys, holderSeen, keysHandler, keysNeed } from '../../play/claims/keys.ts'
import type { Database } from '../../base/db/database.ts'
import { announce, announceToGroup } from '../../play/sockets/announce.ts'
import { departureHandler, type Clearing } from '../../play/games/departures.ts'
import { Games } from '../../play/games/execute.ts'
import { GameStore } from '../../play/games/store.ts'
import { absenceHandler, absenceNeed, absentAtStart } from '../../play/matches/absence.ts'
import { RollCall } from '../../play/matches/roll-call.ts'
import { Rooms } from '../../play/sockets/rooms.ts'
import { Sockets } from '../../play/sockets/sockets.ts'
import type { Context } from '../../base/context.ts'
import { Address } from '../../base/http/address.ts'
import { Rates } from '../../base/http/rates.ts'
import { Clock } from '../../base/jobs/clock.ts'
import { Jobs } from '../../base/jobs/jobs.ts'
import { Hub } from '../../base/live/hub.ts'
import { strongHandler } from '../../study/deals/strong.ts'
import { planTally, tallyHandler } from '../../study/deals/tally.ts'
import { performanceHandler, planPerformance } from '../../study/mistakes/job.ts'
import { Analyses } from '../../study/review/analyses.ts'
import { Circles } from '../../study/together/circles.ts'
import { deliveryHandlers } from '../../notices/outbox.ts'
import { noticesNeed } from '../../notices/schedule.ts'
import { planSeatNews, seatNewsHandler } from '../../notices/seat-news.ts'
import { playNewsHandler } from '../../notices/play-news.ts'
import { planWelcome } from '../../notices/welcome.ts'
import {
  availabilityHandlers,
  availabilityNeed,
  availabilityOfNewcomers,
} from '../../play/availability/tables.ts'
import { planRating, ratingHandler } from '../../league/ratings/job.ts'
import { outsidersAtStart } from '../../league/ratings/outsiders.ts'
import { planSeason, seasonHandler } from '../../league/seasons/advance.ts'
import { seasonNewsHandler } from '../../league/seasons/news.ts'
import { stallHandler, stallNeed } from '../../league/seasons/stall.ts'
import { holidayHandler } from '../../league/seasons/jobs.ts'
import { isSeasonGame } from '../../league/seasons/store.ts'
import type { Settings } from '../../base/settings.ts'
import { BotPool } from '../../play/bots/bot-pool.ts'
import { turnHandlers, turnNeed } from '../../play/bots/turns.ts'
import { eraseHandler } from '../data/erase.ts'
import { composeGameless } from './news.ts'

export interface Services extends Context, Clearing {
  readonly signIns: SignIns
  readonly games: Games
  readonly rooms: Rooms
  readonly rollCall: RollCall
  readonly circles: Circles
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

  const signIns: SignIns = new SignIns(context, {
    isClaimed,
    // One player's games must not fail the requests that were looked up with theirs.
    onVisit: (user) =>
      holderSeen({ ...context, games }, user).catch((err: unknown) =>
        log.warn({ err }, 'Noting a visit failed'),
      ),
  })
  const store = new GameStore(database)
  const rooms = new Rooms(context, store)
  const circles = new Circles(context, store)
  const sockets = new Sockets(context, rooms, signIns, circles)
  const botPool = new BotPool(files.worker)
  const analyses = new Analyses(context, store, botPool)
  const eventCounts = new Map<string, number>()

  const delayMs = settings.NOTIFY_DELAY_SECONDS * 1000
  const games = new Games(context, store, {
    precedes: absentAtStart(database.db),
    facts: [availabilityOfNewcomers(database.db), outsidersAtStart(database.db)],
    needs: [turnNeed, availabilityNeed, keysNeed, absenceNeed, stallNeed, noticesNeed(delayMs)],
    planners: [
      planRating,
      planSeason,
      planPerformance,
      planTally,
      planSeatNews(delayMs),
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
  const services = {
    ...context,
    signIns,
    games,
    rooms,
    rollCall: new RollCall(context, rooms),
    circles,
    sockets,
    botPool,
    analyses,
    eventCounts,
    isSeasonGame,
  }

  jobs.handle({
    ...turnHandlers(context, games, botPool),
    ...analyses.handlers,
    ...deliveryHandlers(
      context,
      store,
      (game) => claimedHolders(database.db, game, clock.now()),
      composeGameless,
    ),
    notices: playNewsHandler(context, store),
    tell: seatNewsHandler(context, store),
    ...availabilityHandlers(services),
    rating: ratingHandler(context),
    season: seasonHandler(services),
    'holiday-changed': holidayHandler(context),
    'season-stall': stallHandler(services),
    'season-news': seasonNewsHandler(context),
    performance: performanceHandler(context, store),
    attempt: tallyHandler(context, store),
    deal: strongHandler(context, botPool),
    departure: departureHandler(services),
    keys: keysHandler(services),
    absence: absenceHandler(services),
    erase: eraseHandler(services),
  })
  return services
}

/** Work that is cut short goes back into the queue. */
export async function stopServices(services: Services): Promise<void> {
  const { jobs, botPool, analyses, rooms, circles, hub } = services
  analyses.close()
  rooms.close()
  services.rollCall.close()
  circles.close()
  await Promise.all([jobs.stop(), botPool.close()])
  await hub.flush()
}
