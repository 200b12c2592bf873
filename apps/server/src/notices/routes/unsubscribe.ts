import { Refusal } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import { handlers } from '../../base/http/api.ts'
import { announceChannel } from '../channels/store.ts'

/** One-click unsubscribe, by RFC 8058. The address still serves to sign in. */
export const unsubscribeRoutes = handlers((context: Context) => ({
  'GET /unsubscribe/:token': ({ params }, reply) =>
    reply.redirect(`/unsubscribe#${encodeURIComponent(params.token)}`),

  'POST /unsubscribe/:token': async ({ params }) => {
    const channel = await context.database.db
      .updateTable('channels')
      .set({ state: 'off' })
      .where('unsubscribe_token', '=', params.token)
      .where('state', '<>', 'unconfirmed')
      .returning(['user_id', 'game_id'])
      .executeTakeFirst()
    if (!channel)
      throw new Refusal('mail-link-expired', 'This address has been removed or replaced.')
    await announceChannel(context, channel)
  },
}))
