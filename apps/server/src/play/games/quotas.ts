import { DAY_MS, LIMITS, Refusal } from '@nobunaga/protocol'
import { sql } from 'kysely'
import { countRows, type Db } from '../../base/db/database.ts'
import { usersAt } from '../../table/model/table.ts'
import type { Change } from './change.ts'

/** A limit on one account's games, which a change must pass in the transaction that stores it. */
export interface GameQuota {
  readonly user: string
  readonly require: (db: Db) => Promise<void>
}

/** Goes by what a change does, so that no way to a seat at an open table can pass the limit by. */
export function quotaOf({ before, after: { table }, now }: Change): GameQuota | undefined {
  if (table.opened.imported && !before) {
    const user = table.opened.by
    return { user, require: (db) => requireRoomForImport(db, user, now) }
  }
  if (table.status !== 'open') return undefined
  const seated = before ? usersAt(before.table) : []
  const user = usersAt(table).find((user) => !seated.includes(user))
  return user ? { user, require: (db) => requireRoomForTable(db, user) } : undefined
}

export async function requireRoomForTable(db: Db, user: string): Promise<void> {
  if ((await countGames(db, user, 'open')) >= LIMITS.openTables)
    throw new Refusal('too-many-tables', `You sit at ${LIMITS.openTables} open tables already.`)
}

async function requireRoomForImport(db: Db, user: string, now: number): Promise<void> {
  const since = new Date(now - DAY_MS)
  const apart = await countGames(db, user, 'imported', since)
  if (apart + (await countSeatedImports(db, user, since)) >= LIMITS.importsADay)
    throw new Refusal('too-many-imports', `You have imported ${LIMITS.importsADay} games in a day.`)
}

/** An import in which its maker has taken a seat stands among their finished games. */
async function countSeatedImports(db: Db, user_id: string, since: Date): Promise<number> {
  const { games } = await db
    .selectFrom('players')
    .select(countRows().as('games'))
    .where((eb) => eb.and({ user_id, standing: 'finished' }))
    .where('ended_at', '>', since)
    .where(
      (eb) =>
        eb
          .selectFrom('events')
          .select(sql<string>`data ->> 'by'`.as('by'))
          .whereRef('events.game_id', '=', 'players.game_id')
          .where('version', '=', 1)
          .where(sql`data ->> 'imported'`, '=', 'true'),
      '=',
      user_id,
    )
    .executeTakeFirstOrThrow()
  return games
}

async function countGames(
  db: Db,
  user_id: string,
  standing: 'open' | 'imported',
  since?: Date,
): Promise<number> {
  const all = db
    .selectFrom('players')
    .select(countRows().as('games'))
    .where((eb) => eb.and({ user_id, standing }))
  return (await (since ? all.where('ended_at', '>', since) : all).executeTakeFirstOrThrow()).games
}
