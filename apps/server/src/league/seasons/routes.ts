import { randomUUID } from 'node:crypto'
import type { Season } from '@nobunaga/protocol'
import { idempotencyOf } from '../../people/accounts/idempotency.ts'
import type { GameContext } from '../../play/games/requests.ts'
import { announceGroup } from '../../people/groups/announce.ts'
import { requireAdmin, requireMember } from '../../people/groups/members.ts'
import { handlers } from '../../base/http/api.ts'
import { storeJob } from '../../base/jobs/queue.ts'
import { wake } from './jobs.ts'
import { advance, finish, leaveTables } from './advance.ts'
import { listSeasons } from './list.ts'
import { seasonsOf } from './mine.ts'
import { showSeason } from './show.ts'
import { startSeason } from './start.ts'
import { currentNumber, latestSeason, requireSeason } from './store.ts'
import { setSittingOut, underSeasonLock } from './store.ts'

/** Each write stores the season's job, and then does that job's work so as to reply with its outcome. */
export const seasonRoutes = handlers((context: GameContext) => {
  const { database, clock } = context
  const { db } = database

  async function seasonOf(group: string, id: string): Promise<Season> {
    return showSeason(db, await requireSeason(db, group, id), clock.now())
  }

  async function takePart(group_id: string, user: string, sits_out: boolean): Promise<void> {
    await requireMember(db, group_id, user)
    const running = await underSeasonLock(db, group_id, async (trx) => {
      const latest = await latestSeason(trx, group_id)
      await setSittingOut(trx, { group_id, number: currentNumber(latest), user_id: user, sits_out })
      if (latest?.ended_at !== null) return undefined
      await storeJob(trx, wake(latest.id, clock.now()))
      return latest
    })
    if (!running) return announceGroup(context, group_id)
    await advance(context, { id: running.id, group: group_id })
    if (sits_out) await leaveTables(context, running, user)
  }

  return {
    'POST /groups/:id/seasons': async (request) => {
      const key = { id: idempotencyOf(request)?.id ?? randomUUID(), group: request.params.id }
      await requireAdmin(db, key.group, request.user)
      await underSeasonLock(db, key.group, (trx) =>
        startSeason(trx, key, request.body, clock.now()),
      )
      await advance(context, key)
      return seasonOf(key.group, key.id)
    },

    'GET /groups/:id/seasons': async ({ user, params, query }) => {
      await requireMember(db, params.id, user)
      return listSeasons(db, params.id, query)
    },

    'GET /me/seasons': async ({ user }) => ({ seasons: await seasonsOf(db, user) }),

    'GET /groups/:id/seasons/:season': async ({ user, params }) => {
      await requireMember(db, params.id, user)
      return seasonOf(params.id, params.season)
    },

    'POST /groups/:id/seasons/:season/end': async ({ user, params: { id: group, season: id } }) => {
      await requireAdmin(db, group, user)
      await underSeasonLock(db, group, async (trx) => {
        const season = await requireSeason(trx, group, id)
        if (season.ended_at) return
        await finish(trx, season, clock.now(), true)
        await storeJob(trx, wake(id, clock.now()))
      })
      await advance(context, { id, group })
      return seasonOf(group, id)
    },

    'PUT /groups/:id/sit-out': ({ user, params }) => takePart(params.id, user, true),
    'DELETE /groups/:id/sit-out': ({ user, params }) => takePart(params.id, user, false),
  }
})
