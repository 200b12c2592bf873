import type { Db } from '../../base/db/database.ts'
import { allRows } from '../../base/db/paged.ts'
import { withRetries } from './lists.ts'
import { dateOf } from './schedule.ts'

export function exportPerformances(db: Db, user: string): AsyncIterable<object> {
  const query = db
    .selectFrom('performances')
    .select(['game_id as game', 'seat', 'judge', 'imported', 'hinted', 'stages'])
    .where('user_id', '=', user)
  return allRows(query, { game: 'game_id' })
}

export async function* exportMistakes(db: Db, user: string): AsyncIterable<object> {
  const query = withRetries(db, user).select([
    'mistakes.game_id as game',
    'mistakes.move',
    'kind',
    'cost',
    'finds',
    'due_day',
  ])
  const order = { game: 'mistakes.game_id', move: 'mistakes.move' } as const
  for await (const { due_day, ...row } of allRows(query, order))
    yield { ...row, dueOn: dateOf(due_day) }
}

/** With those of moves that are no longer among the player's mistakes. */
export async function* exportRetries(db: Db, user: string): AsyncIterable<object> {
  const query = db
    .selectFrom('retries')
    .select(['game_id as game', 'move', 'finds', 'due_day'])
    .where('user_id', '=', user)
  for await (const { due_day, ...row } of allRows(query, { game: 'game_id', move: 'move' }))
    yield { ...row, dueOn: dateOf(due_day) }
}
