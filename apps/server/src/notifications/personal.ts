import type { PersonalData } from '../accounts/personal.ts'
import { showChannel } from './channels/store.ts'

/** A player's channels, with the webhooks that they gave to tables. */
export const channelData: PersonalData = {
  async read(db, user) {
    const rows = await db.selectFrom('channels').selectAll().where('user_id', '=', user).execute()
    // The path of a webhook or a subscription is a secret.
    return rows.map((row) => ({
      ...showChannel(row),
      address: row.kind === 'email' ? row.address : new URL(row.address).host,
      game: row.game_id,
      createdAt: row.created_at,
    }))
  },

  async erase(db, user) {
    await db.deleteFrom('channels').where('user_id', '=', user).execute()
    await db.deleteFrom('notice_prompts').where('user_id', '=', user).execute()
  },
}
