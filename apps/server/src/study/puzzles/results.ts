import type { PuzzleResult } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'

/** Only the first answer counts, as its reply tells the solution. Resolves to whether this was it. */
export async function storeResult(
  db: Db,
  user: string,
  { id, solved }: PuzzleResult,
  now: number,
): Promise<boolean> {
  const stored = await db
    .insertInto('puzzle_results')
    .values({ user_id: user, puzzle: id, solved, at: new Date(now) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('puzzle')
    .execute()
  return stored.length > 0
}

export function resultsOf(db: Db, user: string): Promise<(PuzzleResult & { at: Date })[]> {
  return db
    .selectFrom('puzzle_results')
    .select(['puzzle as id', 'solved', 'at'])
    .where('user_id', '=', user)
    .orderBy('at')
    .execute()
}

/** Those of some players who solved a puzzle, in the order in which they did. */
export async function solversAmong(db: Db, puzzle: string, users: string[]): Promise<string[]> {
  const rows = await db
    .selectFrom('puzzle_results')
    .select('user_id')
    .where('user_id', 'in', users)
    .where('puzzle', '=', puzzle)
    .where('solved', '=', true)
    .orderBy('at')
    .execute()
  return rows.map(({ user_id }) => user_id)
}
