import { dailyPuzzle } from '@nobunaga/bots'
import type { PuzzleResult } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'

/** Only the first answer counts, as its reply tells the solution. Resolves to those that were. */
export async function storeResults(
  db: Db,
  user: string,
  results: readonly PuzzleResult[],
  now: number,
): Promise<{ solved: boolean; day: string }[]> {
  if (results.length === 0) return []
  // A level depends on the order of the results, so each has an instant of its own.
  const rows = results.map(({ id, solved, date = '' }, n) => ({
    user_id: user,
    puzzle: id,
    day: date,
    solved,
    at: new Date(now + n),
  }))
  return db
    .insertInto('puzzle_results')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning(['solved', 'day'])
    .execute()
}

export async function resultsOf(db: Db, user: string): Promise<(PuzzleResult & { at: Date })[]> {
  const rows = await db
    .selectFrom('puzzle_results')
    .select(['puzzle as id', 'solved', 'day', 'at'])
    .where('user_id', '=', user)
    .orderBy('at')
    .execute()
  return rows.map(({ day, ...result }) => (day ? { ...result, date: day } : result))
}

/** Those of some players who solved a day's puzzle, in the order in which they did. */
export async function solversAmong(db: Db, date: string, users: string[]): Promise<string[]> {
  const rows = await db
    .selectFrom('puzzle_results')
    .select('user_id')
    .where('user_id', 'in', users)
    .where('puzzle', '=', dailyPuzzle(date).id)
    .where('day', '=', date)
    .where('solved', '=', true)
    .orderBy('at')
    .execute()
  return rows.map(({ user_id }) => user_id)
}
