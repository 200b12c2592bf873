import { Refusal } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import { announceGroup } from '../../people/groups/announce.ts'
import { requireAdmin, requireMember } from '../../people/groups/members.ts'
import { handlers } from '../../base/http/api.ts'
import { dropChannel, findChannel, showChannel } from '../channels/store.ts'
import { addChannel, sendTest } from './actions.ts'

const placeOf = (group: string): string => `group ${group}`

/** One webhook for all the tables of a group. Members see it, and admins change it. */
export const groupWebhookRoutes = handlers((context: Context) => {
  const { db } = context.database

  return {
    'GET /groups/:id/webhook': async ({ user, params: { id } }) => {
      await requireMember(db, id, user)
      const channel = await findChannel(db, 'place', placeOf(id))
      return { webhook: channel ? showChannel(channel) : null }
    },

    'PUT /groups/:id/webhook': async ({ user, params: { id }, body }) => {
      await requireAdmin(db, id, user)
      const { url: address, language, format = null } = body
      const whose = { user_id: user, group_id: id, place: placeOf(id) }
      return showChannel(
        await addChannel(context, { ...whose, kind: 'webhook', address, language, format }),
      )
    },

    'POST /groups/:id/webhook/test': async ({ user, params: { id } }) => {
      await requireAdmin(db, id, user)
      const channel = await findChannel(db, 'place', placeOf(id))
      if (!channel) throw new Refusal('no-such-channel', 'This group has no webhook.')
      return sendTest(context, channel)
    },

    'DELETE /groups/:id/webhook': async ({ user, params: { id } }) => {
      await requireAdmin(db, id, user)
      await dropChannel(db, 'place', placeOf(id))
      await announceGroup(context, id)
    },
  }
})
