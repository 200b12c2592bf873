import type { Student } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'
import type { TableState } from '../../table/model/state.ts'
import { isDismissed, ownSeat, usersAt, type Table } from '../../table/model/table.ts'
import { accountName, seatNames, toldApart } from '../../table/seats/names.ts'

/** What the database says of those who study a game. Whoever is not in it yet is shown to no one. */
export interface People {
  readonly known: ReadonlyMap<string, Pick<Student, 'name' | 'seat'>>
  /** Each as its blocker's id and the other's. */
  readonly blocks: readonly (readonly [string, string])[]
}

/** Those who need no one's pass. */
export function playersOf(table: Table): string[] {
  return usersAt(table).filter((user) => !isDismissed(table, user))
}

export async function peopleAt(
  db: Db,
  game: TableState,
  users: readonly string[],
): Promise<People> {
  const players = playersOf(game.table).filter((user) => users.includes(user))
  const others = users.filter((user) => !players.includes(user))
  const guests = others.length > 0 ? await namesOf(db, others) : []
  const blocks = await db
    .selectFrom('blocks')
    .select(['user_id', 'blocked_id'])
    .where('user_id', 'in', users)
    .where('blocked_id', 'in', users)
    .execute()

  const known = new Map<string, Pick<Student, 'name' | 'seat'>>()
  for (const user of players)
    known.set(user, { name: accountName(game, user), seat: ownSeat(game.table, user) })
  for (const { id, name } of toldApart(guests, seatNames(game))) known.set(id, { name, seat: null })
  return { known, blocks: blocks.map(({ user_id, blocked_id }) => [user_id, blocked_id]) }
}

function namesOf(db: Db, users: string[]): Promise<{ id: string; name: string | null }[]> {
  return db
    .selectFrom('users')
    .select(['id', 'name'])
    .where('id', 'in', users)
    .orderBy('id')
    .execute()
}
