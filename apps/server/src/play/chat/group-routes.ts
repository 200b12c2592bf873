import type { Message } from '@nobunaga/protocol'
import { idempotencyOf } from '../../people/accounts/idempotency.ts'
import type { Context } from '../../base/context.ts'
import type { Tables } from '../../base/db/schema.ts'
import { announceGroup } from '../../people/groups/announce.ts'
import { namesIn, requireMember } from '../../people/groups/members.ts'
import { handlers } from '../../base/http/api.ts'
import { markRead, marksOf } from './marks.ts'
import { LAST_NUMBER, latestMessages, storeMessage } from './messages.ts'

/** The talk of a group's members, in the tables of the games' chats. */
export const groupChatRoutes = handlers((context: Context) => {
  const { database, clock, hub } = context
  const { db } = database

  async function shown(
    group: string,
    viewer: string,
    rows: Tables['chat_messages'][],
  ): Promise<Message[]> {
    const names = await namesIn(
      db,
      group,
      rows.map(({ user_id }) => user_id),
    )
    return rows.map(({ number, text, user_id, move, at }) => ({
      number,
      text,
      name: names.get(user_id) ?? '',
      user: user_id,
      seat: null,
      yours: user_id === viewer,
      move,
      at: at.toISOString(),
    }))
  }

  return {
    'POST /groups/:id/chat': async (request) => {
      const {
        user,
        params: { id },
        body: { text },
      } = request
      await requireMember(db, id, user)
      const at = new Date(clock.now())
      const key = idempotencyOf(request)?.id ?? null
      const said = { chat_id: id, user_id: user, at, move: 0, line: null, text, key }
      const row = await storeMessage(database, said, 'group')
      await announceGroup(context, id, 'group-chat')
      return (await shown(id, user, [row]))[0] as Message
    },

    'GET /groups/:id/chat': async ({ user, params: { id }, query }) => {
      await requireMember(db, id, user)
      const { limit, after = LAST_NUMBER + 1 } = query
      const { rows, next } = await latestMessages(db, id, user, { limit, before: Number(after) })
      return { messages: await shown(id, user, rows), next, ...(await marksOf(db, id, [user])) }
    },

    'PUT /groups/:id/chat/read': async ({ user, params: { id }, body }) => {
      await requireMember(db, id, user)
      await markRead(database, id, user, body.number)
      hub.publish(user, { topic: 'group-chat', group: id })
    },
  }
})
