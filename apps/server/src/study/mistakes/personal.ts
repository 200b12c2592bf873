import type { Db } from '../../base/db/database.ts'
import { FIRST_ID, PAGE_ROWS, paged } from '../../base/db/paged.ts'
import { withRetries } from './lists.ts'
import { dateOf } from './schedule.ts'

export function exportPerformances(db: Db, user: string): AsyncIterable<object> {
  return paged<{ game: string }>((last) =>
    db
      .selectFrom('performances')
      .select(['game_id as game', 'seat', 'judge', 'imported', 'hinted', 'stages'])
      .where('user_id', '=', user)
      .where('game_id', '>', last?.game ?? FIRST_ID)
      .orderBy('game_id')
      .limit(PAGE_ROWS)
      .execute(),
  )
}

export function exportMistakes(db: Db, user: string): AsyncIterable<object> {
  return paged<{ game: string; move: number }>(async (last) => {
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
  })
}

/** With those of moves that are no longer among the player's mistakes. */
export function exportRetries(db: Db, user: string): AsyncIterable<object> {
  return paged<{ game: string; move: number }>(async (last) => {
    const rows = await db
      .selectFrom('retries')
      .select(['game_id as game', 'move', 'finds', 'due_day'])
      .where('user_id', '=', user)
      .where((eb) =>
        eb(eb.refTuple('game_id', 'move'), '>', eb.tuple(last?.game ?? FIRST_ID, last?.move ?? 0)),
      )
      .orderBy('game_id')
      .orderBy('move')
      .limit(PAGE_ROWS)
      .execute()
    return rows.map(({ due_day, ...row }) => ({ ...row, dueOn: dateOf(due_day) }))
  })
}
