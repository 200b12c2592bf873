import { randomBytes } from 'node:crypto'
import { LIMITS, Refusal } from '@nobunaga/protocol'
import type { Db } from '../db/database.ts'
import type { Opened, Sitter, TableEvent } from '../table/events.ts'

/** The events that open a table, with its creator and then `others` seated. */
export function opening(
  table: Omit<Opened, 'type' | 'invite'>,
  others: readonly Sitter[] = [],
): TableEvent[] {
  const invite = randomBytes(12).toString('base64url')
  const seated = [{ user: table.by }, ...others].map((sitter): TableEvent => ({
    type: 'seated',
    ...sitter,
  }))
  return [{ type: 'opened', ...table, invite }, ...seated]
}

export async function requireRoomForTable(db: Db, user: string): Promise<void> {
  const { open } = await db
    .selectFrom('players')
    .select(({ fn }) => fn.countAll().as('open'))
    .where('user_id', '=', user)
    .where('standing', '=', 'open')
    .executeTakeFirstOrThrow()
  if (Number(open) >= LIMITS.openTables)
    throw new Refusal('too-many-tables', `You sit at ${LIMITS.openTables} open tables already.`)
}
