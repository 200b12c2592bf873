import type { PersonalData } from '../../people/accounts/personal.ts'
import { FIRST_ID, PAGE_ROWS, paged } from '../../base/db/paged.ts'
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
      const rows = await db
        .selectFrom('mistakes')
        .select(['game_id as game', 'move', 'kind', 'cost', 'finds', 'due_day'])
        .where('user_id', '=', user)
        .where((eb) =>
          eb(
            eb.refTuple('game_id', 'move'),
            '>',
            eb.tuple(last?.game ?? FIRST_ID, last?.move ?? 0),
          ),
        )
        .orderBy('game_id')
        .orderBy('move')
        .limit(PAGE_ROWS)
        .execute()
      return rows.map(({ due_day, ...row }) => ({ ...row, dueOn: dateOf(due_day) }))
    }),
  erase: (db, user) => db.deleteFrom('mistakes').where('user_id', '=', user).execute(),
}
