import type { Member } from '@nobunaga/protocol'
import { among, type Db } from '../../base/db/database.ts'

/** Adds until when those who are on holiday are away. */
export async function withHolidays(db: Db, members: Member[], now: number): Promise<Member[]> {
  const ids = members.map(({ id }) => id)
  const away = await db
    .selectFrom('holidays')
    .select(['user_id', 'until'])
    .where('user_id', 'in', among(ids, 'uuid'))
    .where('until', '>', new Date(now))
    .execute()
  return members.map((member) => ({
    ...member,
    awayUntil: away.find(({ user_id }) => user_id === member.id)?.until.toISOString(),
  }))
}
