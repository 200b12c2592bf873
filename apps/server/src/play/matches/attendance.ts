import { LIMITS } from '@nobunaga/protocol'
import { among, type Db } from '../../base/db/database.ts'
import { usersAt, type Table } from '../../table/model/table.ts'

export const PRESENCE_MS = LIMITS.presenceSeconds * 1000
export const ABSENCE_MS = LIMITS.absenceSeconds * 1000

export interface Attendance {
  readonly game_id: string
  readonly user_id: string
  readonly until: Date
}

/** Also drops those that are too old to decide anything. */
export async function noteAttendances(
  db: Db,
  rows: readonly Attendance[],
  now: number,
): Promise<void> {
  await db
    .deleteFrom('attendances')
    .where('until', '<', new Date(now - ABSENCE_MS))
    .execute()
  // Servers that lock rows in one order cannot deadlock.
  const sorted = rows.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
  await db
    .insertInto('attendances')
    .values(sorted)
    .onConflict((conflict) =>
      conflict
        .columns(['game_id', 'user_id'])
        .doUpdateSet((eb) => ({ until: eb.ref('excluded.until') })),
    )
    .execute()
}

export function keyOf({ game_id, user_id }: Omit<Attendance, 'until'>): string {
  return `${game_id} ${user_id}`
}

/** Gives, for any of these tables, its players of whom there is no sign after an instant. */
export async function absentees(
  db: Db,
  tables: readonly Table[],
  instant: number,
): Promise<(table: Table) => string[]> {
  const ids = tables.map(({ id }) => id)
  const rows = await db
    .selectFrom('attendances')
    .selectAll()
    .where('game_id', 'in', among(ids, 'uuid'))
    .execute()
  const untils = new Map(rows.map((row) => [keyOf(row), row.until.getTime()]))
  return (table) =>
    usersAt(table).filter((user) => {
      // Whoever has just sat down has had no time to open a socket.
      const seatedAt = table.seatings[user]?.at ?? 0
      const noted = untils.get(keyOf({ game_id: table.id, user_id: user })) ?? 0
      return (noted > seatedAt ? noted : seatedAt + PRESENCE_MS) <= instant
    })
}

export function exportAttendances(db: Db, user: string): Promise<object[]> {
  return db
    .selectFrom('attendances')
    .select(['game_id as game', 'until'])
    .where('user_id', '=', user)
    .execute()
}
