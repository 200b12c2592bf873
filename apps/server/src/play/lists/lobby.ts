import type { Page } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'
import { olderThan, type Cursor } from '../../base/http/cursor.ts'

/** Newest first, with one row more than `limit`, which tells that a page follows. */
export async function listedTables(db: Db, { after, limit }: Page): Promise<Cursor[]> {
  const rows = await db
    .selectFrom('games')
    .where((eb) => eb.ref('in_lobby'))
    .where(olderThan(after, 'opened_at', 'id'))
    .select(['id', 'opened_at as at'])
    .orderBy('opened_at', 'desc')
    .orderBy('id', 'desc')
    .limit(limit + 1)
    .execute()
  return rows.map((row) => ({ ...row, group: 0 }))
}
