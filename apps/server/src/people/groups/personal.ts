import type { Db } from '../../base/db/database.ts'
import { allRows } from '../../base/db/paged.ts'
import { leaveAllGroups, type OnLeft } from './leaving.ts'

export function exportGroups(db: Db, user: string): AsyncIterable<object> {
  const query = db
    .selectFrom('group_members')
    .innerJoin('groups', 'groups.id', 'group_id')
    .select(['id', 'role', 'joined_at as joinedAt', 'left_at as leftAt', 'last_name as leftAs'])
    // What a group is called now is for its members to know.
    .select((eb) => eb.case().when('left_at', 'is', null).then(eb.ref('name')).end().as('name'))
    .where('user_id', '=', user)
  return allRows(query, { id: 'group_id' })
}

export async function eraseFromGroups(
  db: Db,
  user: string,
  now: number,
  onLeft: OnLeft,
): Promise<void> {
  await leaveAllGroups(db, user, { now, onLeft })
  await db
    .updateTable('group_members')
    .set({ last_name: null })
    .where('user_id', '=', user)
    .execute()
}
