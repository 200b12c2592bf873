import { eraseAccount } from '../data/erase.ts'
import type { Services } from '../app/services.ts'
import { banPlayer } from '../hosting/ban.ts'

/** Bans and erases whom a restore has marked. `serve` calls it too, in case that was cut short. */
export async function redoMarked(services: Services): Promise<void> {
  const { db } = services.database
  const marked = await db
    .selectFrom('users')
    .select(['id', 'to_ban', 'to_erase'])
    .where((eb) => eb.or([eb.ref('to_ban'), eb.ref('to_erase')]))
    .execute()
  for (const { id, to_ban, to_erase } of marked) {
    if (to_ban) await banPlayer(services, id)
    if (to_erase) await eraseAccount(services, id)
    await db
      .updateTable('users')
      .set({ to_ban: false, to_erase: false })
      .where('id', '=', id)
      .execute()
  }
}
