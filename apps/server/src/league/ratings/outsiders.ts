import type { Db } from '../../base/db/database.ts'
import type { FollowUps } from '../../play/games/execute.ts'
import { present } from '../../people/groups/members.ts'
import type { TableEvent } from '../../table/model/events.ts'
import { usersAt } from '../../table/model/table.ts'

/** Notes who is no member as a group's game starts, so that later joining or leaving changes nothing. */
export function outsidersAtStart(db: Db): FollowUps['facts'][number] {
  return ({ after: { table }, events }) => {
    const { group } = table.opened
    if (!group || !events.some(({ type }) => type === 'started')) return undefined
    return noteOutsiders(db, group, usersAt(table))
  }
}

async function noteOutsiders(db: Db, group: string, seated: string[]): Promise<TableEvent[]> {
  const members = await present(db)
    .select('user_id')
    .where('group_id', '=', group)
    .where('user_id', 'in', seated)
    .execute()
  const users = seated.filter((user) => !members.some(({ user_id }) => user_id === user))
  return users.length > 0 ? [{ type: 'outsiders-noted', users }] : []
}
