import type { Db } from '../../base/db/database.ts'
import { FIRST_ID, PAGE_ROWS, paged } from '../../base/db/paged.ts'

export async function* exportMessages(db: Db, user: string): AsyncIterable<object> {
  const rows = paged<{ game: string; number: number; group: string | null }>((last) =>
    db
      .selectFrom('chat_messages')
      .select(['chat_id as game', 'number', 'move', 'at', 'text'])
      .select((eb) =>
        eb.selectFrom('groups').select('id').whereRef('id', '=', 'chat_id').as('group'),
      )
      .where('user_id', '=', user)
      .where((eb) =>
        eb(
          eb.refTuple('chat_id', 'number'),
          '>',
          eb.tuple(last?.game ?? FIRST_ID, last?.number ?? 0),
        ),
      )
      .orderBy('chat_id')
      .orderBy('number')
      .limit(PAGE_ROWS)
      .execute(),
  )
  for await (const { game, group, ...message } of rows)
    yield { ...(group ? { group } : { game }), ...message }
}

export function exportMarks(db: Db, user: string): AsyncIterable<object> {
  return paged<{ chat: string }>((last) =>
    db
      .selectFrom('chat_marks')
      .select(['chat_id as chat', 'number'])
      .where('user_id', '=', user)
      .where('chat_id', '>', last?.chat ?? FIRST_ID)
      .orderBy('chat_id')
      .limit(PAGE_ROWS)
      .execute(),
  )
}

export function exportNotes(db: Db, user: string): AsyncIterable<object> {
  return paged<{ game: string }>((last) =>
    db
      .selectFrom('notes')
      .select(['game_id as game', 'text'])
      .where('user_id', '=', user)
      .where('game_id', '>', last?.game ?? FIRST_ID)
      .orderBy('game_id')
      .limit(PAGE_ROWS)
      .execute(),
  )
}
