import { randomUUID } from 'node:crypto'
import type { LoggedAct, ModerationLog, Page } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import type { Db } from '../../base/db/database.ts'
import { allRows } from '../../base/db/paged.ts'
import { olderThan, pageOf } from '../../base/http/cursor.ts'
import { announceReports } from './moderators.ts'

/** A moderator or a group's admin, or the host at the command line. */
export type Actor = { readonly moderator: string } | 'host'

interface Entry {
  readonly act: LoggedAct['act']
  readonly player: string | undefined
  /** A game or a group. */
  readonly place?: string
  readonly message?: number
}

export async function logModeration(context: Context, by: Actor, entry: Entry): Promise<void> {
  const { database, clock, log } = context
  await database.db
    .insertInto('moderation_log')
    .values({
      id: randomUUID(),
      at: new Date(clock.now()),
      act: entry.act,
      by_host: by === 'host',
      user_id: by === 'host' ? null : by.moderator,
      player_id: entry.player,
      place_id: entry.place,
      message: entry.message,
    })
    .execute()
  // A restore takes any line with an `act` for an entry of the account log.
  const { act, ...subject } = entry
  log.info({ by, did: act, ...subject }, 'A moderator has acted')
  await announceReports(context)
}

export async function readLog(db: Db, { after, limit }: Page): Promise<ModerationLog> {
  const found = await db
    .selectFrom('moderation_log as log')
    .leftJoin('users as actor', 'actor.id', 'user_id')
    .leftJoin('users as player', 'player.id', 'player_id')
    .selectAll('log')
    .select(['actor.name as actorName', 'player.name as playerName'])
    .where(olderThan(after, 'at', 'log.id'))
    .orderBy('at', 'desc')
    .orderBy('log.id', 'desc')
    .limit(limit + 1)
    .execute()
  const { rows, next } = pageOf(
    found.map((row) => ({ ...row, group: 0 })),
    limit,
  )
  const acts = rows.map((row) => ({
    id: row.id,
    at: row.at.toISOString(),
    act: row.act,
    byHost: row.by_host,
    by: row.user_id && row.actorName ? { id: row.user_id, name: row.actorName } : null,
    player: row.player_id && row.playerName ? { id: row.player_id, name: row.playerName } : null,
  }))
  return { acts, next }
}

/** What a player did, and what was done to them. That a report of them was closed would give it away. */
export function exportActs(db: Db, user: string): AsyncIterable<object> {
  const query = db
    .selectFrom('moderation_log')
    .select(['id', 'at', 'act', 'place_id as place', 'message'])
    .select((eb) => eb('user_id', 'is not distinct from', user).as('yours'))
    .where((eb) =>
      eb.or([eb('user_id', '=', user), eb('player_id', '=', user).and('act', '!=', 'close')]),
    )
  return allRows(query, { id: 'id' })
}

export async function eraseFromLog(db: Db, user: string): Promise<void> {
  for (const column of ['user_id', 'player_id'] as const)
    await db.updateTable('moderation_log').set(column, null).where(column, '=', user).execute()
}
