import { JUDGE_VERSION } from '@nobunaga/bots'
import { Refusal } from '@nobunaga/protocol'
import type { GameContext } from '../../play/games/requests.ts'
import type { Context } from '../../base/context.ts'
import { handlers } from '../../base/http/api.ts'
import type { Analyses } from '../review/analyses.ts'
import { ownSeat } from '../../table/model/table.ts'
import { dueMistakes, judgeOf, mistakesIn } from './lists.ts'
import { lastGames, overviewOf } from './overview.ts'
import { retry } from './retry.ts'
import { dayOf } from './schedule.ts'

/** Few enough to leave most of an account's share of the queue to the reviews that it opens. */
const JUDGED_AT_ONCE = 3

export const mistakeRoutes = handlers((context: Context & GameContext & { analyses: Analyses }) => {
  const { database, clock, hub, games, analyses } = context
  const { db } = database

  return {
    'GET /games/:id/mistakes': async ({ user, params }) => {
      const { table } = await games.store.load(params.id)
      if (ownSeat(table, user) === null)
        throw new Refusal('not-seated', 'You have no seat in this game.')
      if (!table.result) throw new Refusal('not-over', 'Only a finished game has a review.')
      const judge = await judgeOf(db, user, table.id)
      if ((judge ?? 0) < JUDGE_VERSION) await analyses.request(table.id, user)
      return { ready: judge !== undefined, mistakes: await mistakesIn(db, user, table.id) }
    },

    'POST /games/:id/mistakes/:n/answers': async ({ user, params, body }) => {
      const key = { user_id: user, game_id: params.id, move: params.n }
      const answer = await retry(db, key, body.move, dayOf(body.date, clock.now()))
      hub.publish(user, { topic: 'mistakes' })
      return answer
    },

    'GET /me/mistakes': ({ user, query }) => dueMistakes(db, user, dayOf(query.date, clock.now())),

    'GET /me/performance': async ({ user }) => {
      const { kept, waiting } = await lastGames(db, user)
      for (const id of waiting.slice(0, JUDGED_AT_ONCE)) await analyses.request(id, user)
      return { ...overviewOf(kept), waiting: waiting.length }
    },
  }
})
