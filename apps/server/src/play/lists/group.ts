import type { GroupGamesQuery, Status } from '@nobunaga/protocol'
import { sql, type NotNull } from 'kysely'
import type { Db } from '../../base/db/database.ts'
import { olderThan, type Cursor } from '../../base/http/cursor.ts'

/** Hidden from the planner, which would else walk the index of all finished games for a big group. */
const FINISHED = sql<Status>`(select 'finished'::text)`

/** One range of one index, newest first. One row more than `limit` tells that a page follows. */
export async function gamesOfGroup(
  db: Db,
  group: string,
  { status, after, limit }: GroupGamesQuery,
): Promise<Cursor[]> {
  const all = db.selectFrom('games').where('group_id', '=', group)
  const [games, at] =
    status === 'finished'
      ? [all.where('status', '=', FINISHED), 'ended_at' as const]
      : [all.where('ended_at', 'is', null), 'opened_at' as const]
  const rows = await games
    .where(olderThan(after, at, 'id'))
    .select((eb) => ['id', eb.ref(at).as('at')])
    .$narrowType<{ at: NotNull }>()
    .orderBy(at, 'desc')
    .orderBy('id', 'desc')
    .limit(limit + 1)
    .execute()
  return rows.map((row) => ({ ...row, group: 0 }))
}
