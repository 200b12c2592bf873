import { LIMITS, Refusal, type TableCode } from '@nobunaga/protocol'
import { hashOf } from '../../people/accounts/secret.ts'
import { iso } from '../../table/model/instant.ts'
import type { Table } from '../../table/model/table.ts'
import type { GameContext } from '../games/requests.ts'
import { makeTableCode, readTableCode } from './signs.ts'

/** Earlier codes go on working, as a screen may be showing one. */
export async function addCode(
  { database: { db }, clock }: GameContext,
  table: Table,
): Promise<TableCode> {
  const code = makeTableCode()
  const now = clock.now()
  const expiresAt = now + LIMITS.tableCodeMinutes * 60_000
  await db.deleteFrom('table_codes').where('expires_at', '<=', new Date(now)).execute()
  await db
    .insertInto('table_codes')
    .values({
      hash: hashOf(code),
      game_id: table.id,
      invite_hash: hashOf(table.opened.invite),
      expires_at: new Date(expiresAt),
    })
    .execute()
  return { code, game: table.id, expiresAt: iso(expiresAt) }
}

/** A code stands for its table's invite, and ends early if that is replaced. */
export async function findCode(
  { database: { db }, clock, games }: GameContext,
  typed: string,
): Promise<{ found: TableCode; table: Table }> {
  const code = readTableCode(typed)
  const row = await db
    .selectFrom('table_codes')
    .selectAll()
    .where('hash', '=', hashOf(code))
    .where('expires_at', '>', new Date(clock.now()))
    .executeTakeFirst()
  const table = row && (await games.store.load(row.game_id)).table
  if (!row || !table || row.invite_hash !== hashOf(table.opened.invite))
    throw new Refusal('dead-code', 'This table code is wrong, or has run out.')
  return { found: { code, game: table.id, expiresAt: row.expires_at.toISOString() }, table }
}
