import type { PersonalData } from '../../people/accounts/personal.ts'
import { FIRST_ID, PAGE_ROWS, paged } from '../../base/db/paged.ts'
import { withRetries } from './lists.ts'
import { dateOf } from './schedule.ts'

export const performanceData: PersonalData = {
  read: (db, user) =>
    paged<{ game: string }>((last) =>
      db
        .selectFrom('performances')
        .select(['game_id as game', 'seat', 'judge', 'imported', 'hinted', 'stages'])
        .where('user_id', '=', user)
        .where('game_id', '>', last?.game ?? FIRST_ID)
        .orderBy('game_id')
        .limit(PAGE_ROWS)
        .execute(),
    ),
  erase: (db, user) => db.deleteFrom('performances').where('user_id', '=', user).execute(),
}

export const mistakeData: PersonalData = {
  read: (db, user) =>
    paged<{ game: string; move: number }>(async (last) => {
      const rows = await withRetries(db, user)
        .select(['mistakes.game_id as game', 'mistakes.move', 'kind', 'cost', 'finds', 'due_day'])
        .where((eb) =>
          eb(
            eb.refTuple('mistakes.game_id', 'mistakes.move'),
            '>',
            eb.tuple(last?.game ?? FIRST_ID, last?.move ?? 0),
          ),
        )
        .orderBy('mistakes.game_id')
        .orderBy('mistakes.move')
        .limit(PAGE_ROWS)
        .execute()
      return rows.map(({ due_day, ...row }) => ({ ...row, dueOn: dateOf(due_day) }))
    }),
  erase: (db, user) => db.deleteFrom('retries').where('user_id', '=', user).execute(),
}
