import type { PersonalData } from '../../people/accounts/personal.ts'
import { FIRST_ID, PAGE_ROWS, paged } from '../../base/db/paged.ts'

export const messageData: PersonalData = {
  async *read(db, user) {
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
  },
  async erase(db, user) {
    await db.deleteFrom('chat_messages').where('user_id', '=', user).execute()
    await db.deleteFrom('chat_marks').where('user_id', '=', user).execute()
  },
}

export const noteData: PersonalData = {
  read: (db, user) =>
    paged<{ game: string }>((last) =>
      db
        .selectFrom('notes')
        .select(['game_id as game', 'text'])
        .where('user_id', '=', user)
        .where('game_id', '>', last?.game ?? FIRST_ID)
        .orderBy('game_id')
        .limit(PAGE_ROWS)
        .execute(),
    ),
  erase: (db, user) => db.deleteFrom('notes').where('user_id', '=', user).execute(),
}
