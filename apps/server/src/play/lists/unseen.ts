import { hasCause } from '@nobunaga/engine'
import type { Database } from '../../base/db/database.ts'
import { moveCount, seatsOf, type Table } from '../../table/model/table.ts'

/** The ids of the finished games whose last move the player has neither watched nor made by hand. */
export async function unseenEndings(
  { db }: Database,
  user: string,
  tables: readonly Table[],
): Promise<string[]> {
  const ended = tables.filter((table) => {
    const last = table.play?.moves.at(-1)?.move
    const own = last && hasCause(last, 'hand') && seatsOf(table, user).includes(last.seat)
    return table.result && !own
  })
  if (ended.length === 0) return []
  const visits = await db
    .selectFrom('visits')
    .select(['game_id', 'move_count'])
    .where('user_id', '=', user)
    .where(
      'game_id',
      'in',
      ended.map(({ id }) => id),
    )
    .execute()
  const seen = new Map(visits.map((visit) => [visit.game_id, visit.move_count]))
  return ended.filter((table) => (seen.get(table.id) ?? 0) < moveCount(table)).map(({ id }) => id)
}
