import type { Db } from '../../base/db/database.ts'
import { allRows } from '../../base/db/paged.ts'

export async function* exportMessages(db: Db, user: string): AsyncIterable<object> {
  const query = db
    .selectFrom('chat_messages')
    .select(['chat_id as game', 'number', 'move', 'line', 'at', 'text'])
    .select((eb) => eb.selectFrom('groups').select('id').whereRef('id', '=', 'chat_id').as('group'))
    .where('user_id', '=', user)
  const order = { game: 'chat_id', number: 'number' } as const
  for await (const { game, group, line, ...message } of allRows(query, order))
    yield { ...(group ? { group } : { game }), ...message, ...(line && { line }) }
}

export function exportMarks(db: Db, user: string): AsyncIterable<object> {
  const query = db
    .selectFrom('chat_marks')
    .select(['chat_id as chat', 'number'])
    .where('user_id', '=', user)
  return allRows(query, { chat: 'chat_id' })
}

export function exportNotes(db: Db, user: string): AsyncIterable<object> {
  const query = db
    .selectFrom('notes')
    .select(['game_id as game', 'text'])
    .where('user_id', '=', user)
  return allRows(query, { game: 'game_id' })
}
