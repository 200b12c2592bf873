import { handlers } from '../../base/http/api.ts'
import type { Context } from '../../base/context.ts'
import type { Departure } from '../../base/jobs/kinds.ts'
import { storeDeliveries } from '../../notices/outbox.ts'
import { announceGroup } from '../../people/groups/announce.ts'
import { joinGroup } from '../../people/groups/joining.ts'
import { findGroup, requireAdmin, requireMember, roleOf } from '../../people/groups/members.ts'
import { publicSeasonsOf, publish, requirePublic, setAppearance, unpublish } from './publicity.ts'
import { ask, decline, requestsTo, requireRequest, withdraw } from './requests.ts'
import { showPublicSeason } from './show.ts'

interface Dependencies extends Context {
  readonly clearTables: (departure: Departure) => Promise<void>
}

/** Public seasons, and asking to join their groups. */
export const clubRoutes = handlers((context: Dependencies) => {
  const { database, clock, hub } = context
  const { db } = database

  function announceRequest(group: string, player: string): Promise<void> {
    hub.publish(player, { topic: 'group', group })
    return announceGroup(context, group)
  }

  function tellAnswer(group: string, player: string): Promise<void> {
    return storeDeliveries(db, [player], { kind: 'join-answer', group, game: null }, clock.now())
  }

  return {
    'PUT /groups/:id/seasons/:season/public': async ({ user, params: { id, season } }) => {
      await requireAdmin(db, id, user)
      await publish(db, id, season, user, clock.now())
      await announceGroup(context, id)
    },

    'DELETE /groups/:id/seasons/:season/public': async ({ user, params: { id, season } }) => {
      await requireAdmin(db, id, user)
      await unpublish(db, id, season)
      await announceGroup(context, id)
    },

    'PUT /groups/:id/seasons/:season/appearance': async ({ user, params, body }) => {
      await requireMember(db, params.id, user)
      await setAppearance(db, params, user, body.shown)
      hub.publish(user, { topic: 'group', group: params.id })
    },

    'GET /groups/:id/publicity': async ({ user, params: { id } }) => {
      const role = await requireMember(db, id, user)
      return {
        seasons: await publicSeasonsOf(db, id, user),
        requests: role === 'admin' ? await requestsTo(db, id) : [],
      }
    },

    'GET /clubs/:season': ({ user, params }) => showPublicSeason(db, params.season, user),

    'PUT /clubs/:season/request': async ({ user, params }) => {
      const { group_id } = await requirePublic(db, params.season)
      await ask(db, group_id, user, clock.now())
      await announceRequest(group_id, user)
    },

    'DELETE /clubs/:season/request': async ({ user, params }) => {
      const { group_id } = await requirePublic(db, params.season)
      await withdraw(db, group_id, user)
      await announceRequest(group_id, user)
    },

    'POST /groups/:id/requests/:player/approval': async ({ user, params: { id, player } }) => {
      await requireAdmin(db, id, user)
      if (await roleOf(db, id, player)) return
      await requireRequest(db, id, player)
      const { undone } = await joinGroup(db, await findGroup(db, id), player, clock.now())
      await tellAnswer(id, player)
      await announceGroup(context, id)
      if (undone) await context.clearTables(undone)
    },

    'DELETE /groups/:id/requests/:player': async ({ user, params: { id, player } }) => {
      await requireAdmin(db, id, user)
      await decline(db, id, player)
      await tellAnswer(id, player)
      await announceRequest(id, player)
    },
  }
})
