import type { Db } from '../../base/db/database.ts'
import type { Leaver } from '../../people/groups/leaving.ts'

/** Ends or hands on the webhooks that someone has set for a group which they have left. */
export async function releaseWebhooks(
  trx: Db,
  { group, user, barred, admin }: Leaver,
): Promise<void> {
  // Whoever is put out may be the one who reads them.
  if (barred)
    await trx
      .deleteFrom('channels')
      .where('user_id', '=', user)
      .where((eb) => {
        const ofTable = eb
          .selectFrom('games')
          .select('group_id')
          .whereRef('games.id', '=', 'game_id')
        return eb(eb.fn.coalesce('group_id', ofTable), '=', group)
      })
      .execute()

  if (!admin) {
    await trx.deleteFrom('channels').where('group_id', '=', group).execute()
    return
  }
  // The webhook serves the whole group, and must not end with the account that set it.
  await trx
    .updateTable('channels')
    .set({ user_id: admin })
    .where('group_id', '=', group)
    .where('user_id', '=', user)
    .execute()
}
