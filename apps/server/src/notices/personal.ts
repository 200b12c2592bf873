import type { Db } from '../base/db/database.ts'
import { showChannel } from './channels/store.ts'

/** A player's channels, with the webhooks that they gave to tables and groups. */
export async function exportChannels(db: Db, user: string): Promise<object[]> {
  const rows = await db.selectFrom('channels').selectAll().where('user_id', '=', user).execute()
  // The path of a webhook or a subscription is a secret.
  return rows.map((row) => ({
    ...showChannel(row),
    address: row.kind === 'email' ? row.address : new URL(row.address).host,
    game: row.game_id,
    group: row.group_id,
    createdAt: row.created_at,
  }))
}

export function exportPrompt(db: Db, user: string): Promise<object | undefined> {
  return db
    .selectFrom('notice_prompts')
    .select(['site', 'had_push as hadPush'])
    .where('user_id', '=', user)
    .executeTakeFirst()
}

export async function eraseChannels(db: Db, user: string): Promise<void> {
  await passOnWebhooks(db, user)
  await db.deleteFrom('channels').where('user_id', '=', user).execute()
}

/** A table's webhook serves all its players, so it stays for as long as one of them does. */
async function passOnWebhooks(db: Db, user: string): Promise<void> {
  await db
    .updateTable('channels')
    .from(['players', 'users'])
    .set((eb) => ({ user_id: eb.ref('users.id') }))
    .where('channels.user_id', '=', user)
    .whereRef('players.game_id', '=', 'channels.game_id')
    .where('standing', 'not in', ['invited', 'left'])
    .whereRef('users.id', '=', 'players.user_id')
    .where('users.name', 'is not', null)
    .execute()
}
