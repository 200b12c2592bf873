import { randomUUID } from 'node:crypto'
import type { Channel } from '@nobunaga/protocol'
import { json, type Db } from '../../base/db/database.ts'
import type { NoticeTables } from '../../base/db/notice-tables.ts'
import type { Context } from '../../base/context.ts'
import { announceGroup } from '../../people/groups/announce.ts'
import { usersAt, type Table } from '../../table/model/table.ts'
import { formatOf } from './webhook.ts'

export type ChannelRow = NoticeTables['channels']

export type NewChannel = Pick<ChannelRow, 'user_id' | 'kind' | 'address' | 'place' | 'language'> &
  Partial<
    Pick<
      ChannelRow,
      | 'game_id'
      | 'group_id'
      | 'sign_in_id'
      | 'state'
      | 'push'
      | 'format'
      | 'confirm_hashes'
      | 'unsubscribe_token'
    >
  >

/** A table's or a group's webhook, which many people read. */
export function isShared({ game_id, group_id }: Pick<ChannelRow, 'game_id' | 'group_id'>): boolean {
  return game_id !== null || group_id !== null
}

/** Replaces the channel in the same place. The new id leaves that one's deliveries behind. */
export function putChannel(db: Db, channel: NewChannel, now: number): Promise<ChannelRow> {
  const row = {
    id: randomUUID(),
    game_id: null,
    group_id: null,
    sign_in_id: null,
    state: 'on' as const,
    format: null,
    confirm_hashes: null,
    unsubscribe_token: null,
    created_at: new Date(now),
    failing: false,
    last_failure: null,
    ...channel,
    push: channel.push ? json(channel.push) : null,
  }
  return db
    .insertInto('channels')
    .values(row)
    .onConflict((conflict) => conflict.column('place').doUpdateSet(row))
    .returningAll()
    .executeTakeFirstOrThrow()
}

export function findChannel(
  db: Db,
  by: 'id' | 'place',
  value: string,
): Promise<ChannelRow | undefined> {
  return db.selectFrom('channels').selectAll().where(by, '=', value).executeTakeFirst()
}

export async function dropChannel(db: Db, by: 'id' | 'place', value: string): Promise<void> {
  await db.deleteFrom('channels').where(by, '=', value).execute()
}

/** A player's own, oldest first. Ties go by id, so that servers which drop the oldest agree. */
export function channelsOf(db: Db, user: string): Promise<ChannelRow[]> {
  return db
    .selectFrom('channels')
    .selectAll()
    .where('user_id', '=', user)
    .where('game_id', 'is', null)
    .where('group_id', 'is', null)
    .orderBy('created_at')
    .orderBy('id')
    .execute()
}

/** A subscription that has ended is kept only until its browser renews it. */
export function isEndedPush({ kind, state }: ChannelRow): boolean {
  return kind === 'push' && state === 'off'
}

export async function dropEndedPush(db: Db, signIn: string | undefined): Promise<void> {
  if (signIn)
    await db
      .deleteFrom('channels')
      .where('sign_in_id', '=', signIn)
      .where('state', '=', 'off')
      .execute()
}

/**
 * The webhooks of the table and its group, and the channels of those who sit at it. A webhook that
 * was set by someone whom the host has removed is left out.
 */
export async function channelsAt(db: Db, table: Table): Promise<ChannelRow[]> {
  const users = usersAt(table)
  const { group } = table.opened
  const all = await db
    .selectFrom('channels')
    .selectAll()
    .where((is) =>
      is.or([
        is('game_id', '=', table.id),
        ...(group ? [is('group_id', '=', group)] : []),
        ...users.map((user) =>
          is('user_id', '=', user).and('game_id', 'is', null).and('group_id', 'is', null),
        ),
      ]),
    )
    .execute()
  const rows = all.filter(({ game_id, user_id }) => !game_id || !table.removed.includes(user_id))
  // Where both lead to one place, it hears each thing once.
  const own = rows.find(({ game_id, state }) => game_id !== null && state === 'on')
  return rows.filter(({ group_id, address }) => group_id === null || address !== own?.address)
}

/** Whoever has a webhook's address can post to it, so a shared one is shown to no one. */
export function showChannel(row: ChannelRow): Channel {
  const { id, kind, state, language, failing, last_failure: lastFailure } = row
  const address = isShared(row) ? new URL(row.address).host : row.address
  const format = kind === 'webhook' ? formatOf(row) : undefined
  return { id, kind, address, state, language, format, failing, lastFailure }
}

/** Has the pages that show a channel, or whether its player can be reached, fetch it again. */
export async function announceChannel(
  { database, hub }: Context,
  { user_id, game_id, group_id }: Pick<ChannelRow, 'user_id' | 'game_id'> & Partial<ChannelRow>,
): Promise<void> {
  if (group_id) return announceGroup({ database, hub }, group_id)
  if (game_id !== null) return hub.publish(game_id, { topic: 'notices', game: game_id })
  hub.publish(user_id, { topic: 'notices' })
  const seats = await database.db
    .selectFrom('players')
    .select('game_id')
    .where('user_id', '=', user_id)
    .where('standing', 'in', ['open', 'playing'])
    .execute()
  for (const { game_id } of seats) hub.publish(game_id, { topic: 'notices', game: game_id })
}
