import type { Db } from '../../base/db/database.ts'

/** The highest rung that a player has won, or 0. */
export async function climbedBy(db: Db, user: string): Promise<number> {
  const { rung } = await db
    .selectFrom('players')
    .select((eb) => eb.fn.max('rung').as('rung'))
    .where('user_id', '=', user)
    .where('rung', 'is not', null)
    .executeTakeFirstOrThrow()
  return rung ?? 0
}

export async function exportLadder(db: Db, user: string): Promise<object> {
  return { climbed: await climbedBy(db, user) }
}
