import type { Page } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'
import { parseCursor, type Cursor } from '../../base/http/cursor.ts'

/** Newest first, with one row more than `limit`, which tells that a page follows. */
export async function listedTables(db: Db, { after, limit }: Page): Promise<Cursor[]> {
  const from = parseCursor(after)
  const listed = db.selectFrom('games').where((eb) => eb.ref('in_lobby'))
  const rest = from
    ? listed.where((eb) => eb(eb.refTuple('opened_at', 'id'), '<', eb.tuple(from.at, from.id)))
    : listed
  const rows = await rest
    .select(['id', 'opened_at as at'])
    .orderBy('opened_at', 'desc')
    .orderBy('id', 'desc')
    .limit(limit + 1)
    .execute()
  return rows.map((row) => ({ ...row, group: 0 }))
}
