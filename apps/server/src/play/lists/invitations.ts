import type { Page } from '@nobunaga/protocol'
import { blockedBy } from '../../people/accounts/blocks.ts'
import type { Db } from '../../base/db/database.ts'
import { parseCursor, type Cursor } from '../../base/http/cursor.ts'
import { newestFirst, rowsOf } from './history.ts'

/** Newest first, with one row more than `limit`, which tells that a page follows. */
export function invitationsOf(db: Db, user: string, { after, limit }: Page): Promise<Cursor[]> {
  const wanted = rowsOf(db, user, 'invited').where('invited_by', 'not in', blockedBy(db, user))
  return newestFirst(wanted, parseCursor(after), limit + 1)
}
