import { among, type Db } from '../../base/db/database.ts'
import { lastNames, present, roleOf } from '../../people/groups/members.ts'
import type { TableState } from '../../table/model/state.ts'
import { usersAt, type Table } from '../../table/model/table.ts'

/** A table's group, if the player is in it. */
export async function ownGroupAt(db: Db, table: Table, user: string): Promise<string | undefined> {
  const { group } = table.opened
  return group && (await roleOf(db, group, user)) ? group : undefined
}

/** Whether a player has a say in another's table that never started, as an admin of its group. */
export async function overseesTable(db: Db, table: Table, user: string): Promise<boolean> {
  const { group } = table.opened
  if (!group || table.play || usersAt(table)[0] === user) return false
  return (await roleOf(db, group, user)) === 'admin'
}

/** Games as their group sees them: whoever has gone keeps the name that they had then. */
export async function asGroupKnows<State extends TableState>(
  db: Db,
  group: string,
  states: readonly State[],
): Promise<State[]> {
  const users = new Set(states.flatMap(({ names }) => Object.keys(names)))
  const known = await lastNames(db, group, [...users])
  const names = Object.fromEntries(known.map(({ id, name }) => [id, name]))
  return states.map((state) => ({ ...state, names }))
}

/** A game as its group's webhook tells of it, or `undefined` if no member sits there. */
export async function asGroupHears(
  db: Db,
  group: string,
  state: TableState,
): Promise<TableState | undefined> {
  const member = await present(db)
    .select('user_id')
    .where('group_id', '=', group)
    .where('user_id', 'in', among(usersAt(state.table), 'uuid'))
    .executeTakeFirst()
  return member && (await asGroupKnows(db, group, [state]))[0]
}
