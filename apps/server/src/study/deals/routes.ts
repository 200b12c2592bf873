import { handlers } from '../../base/http/api.ts'
import type { GameContext } from '../../play/games/requests.ts'
import { utcDate } from '../../table/model/instant.ts'
import { viewOf } from '../../table/view.ts'
import { ownAttempt } from './attempts.ts'
import { challengeResults, takeChallenge } from './challenges.ts'
import { beginDay, streakOf } from './daily.ts'
import { othersChoices } from './others.ts'
import { resultsOf } from './results.ts'
import { findDeal } from './store.ts'

export const dealRoutes = handlers((context: GameContext) => {
  const { db } = context.database
  return {
    'POST /deals/:date/games': async ({ user, params }) =>
      viewOf(await beginDay(context, params.date, user), user),

    'GET /deals/:date': async ({ user, params }) =>
      resultsOf(context, await findDeal(db, { day: params.date }), user),

    'POST /games/:id/challenges/:seat/games': async ({ user, params: { id, seat } }) =>
      viewOf(await takeChallenge(context, { game: id, seat }, user), user),

    'GET /games/:id/challenges/:seat': ({ user, params: { id, seat } }) =>
      challengeResults(context, { game: id, seat }, user),

    'GET /games/:id/others': async ({ params }) =>
      othersChoices(context, (await context.games.store.load(params.id)).table),

    'GET /me/deal': async ({ user, query }) => {
      const day = query.date ?? utcDate(context.clock.now())
      const deal = await findDeal(db, { day })
      const mine = deal ? await ownAttempt(db, deal, user) : null
      return { mine, streak: await streakOf(db, user, day) }
    },
  }
})
