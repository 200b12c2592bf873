import { LIMITS, Refusal } from '@nobunaga/protocol'
import { countRows, type Db } from '../../base/db/database.ts'

/** A table's chat drops nothing, so each player has a share, and none can fill it for the others. */
export async function requireShare(db: Db, game: string, user: string): Promise<void> {
  const { messages } = await db
    .selectFrom('chat_messages')
    .select(countRows().as('messages'))
    .where('user_id', '=', user)
    .where('chat_id', '=', game)
    .executeTakeFirstOrThrow()
  if (messages >= LIMITS.chatShare)
    throw new Refusal('chat-full', `You have written ${LIMITS.chatShare} messages at this table.`)
}

/** In a group's full chat, whoever has the most messages loses their oldest. */
export async function makeRoom(db: Db, group: string): Promise<void> {
  const writers = await db
    .selectFrom('chat_messages')
    .select((eb) => [countRows().as('messages'), eb.fn.min('number').as('oldest')])
    .where('chat_id', '=', group)
    .groupBy('user_id')
    .orderBy('messages', 'desc')
    .orderBy('oldest')
    .execute()
  const total = writers.reduce((sum, { messages }) => sum + messages, 0)
  if (!writers[0] || total <= LIMITS.chatMessages) return
  await db
    .deleteFrom('chat_messages')
    .where('chat_id', '=', group)
    .where('number', '=', writers[0].oldest)
    .execute()
}
