import { logAct } from '../../people/accounts/log.ts'
import type { SignIns } from '../../people/accounts/sign-ins.ts'
import { dropClaims } from '../../play/claims/claims.ts'
import { clearTables, type Clearing } from '../../play/games/departures.ts'
import type { Context } from '../../base/context.ts'
import { announceMember } from '../../people/groups/announce.ts'
import { leaveAllGroups } from '../../people/groups/leaving.ts'
import { planDeparture } from '../../base/jobs/departures.ts'
import { onLeft } from './on-left.ts'

/**
 * Ends a player's sign-ins, memberships and notices, and bars new ones, then frees their seats so
 * that no table waits for them. Returns at how many tables. It can be run again.
 */
export async function banPlayer(
  services: Context & Clearing & { signIns: SignIns },
  user: string,
): Promise<number> {
  const { database, clock, hub, signIns } = services
  const { db } = database
  await db.transaction().execute(async (trx) => {
    // Signing in locks this row too, so none slips in between.
    const banned_at = new Date(clock.now())
    await trx.updateTable('users').set({ banned_at }).where('id', '=', user).execute()
    await dropClaims(trx, user, clock.now())
    await leaveAllGroups(trx, user, { now: clock.now(), barred: true, onLeft })
    await planDeparture(trx, { user }, clock.now())
    for (const table of ['channels', 'sign_ins'] as const)
      await trx.deleteFrom(table).where('user_id', '=', user).execute()
  })
  await logAct(services, 'banned', user)
  signIns.announceEnd(user)
  await announceMember({ database, hub }, user)

  const seats = await db
    .selectFrom('players')
    .select('game_id')
    .where('user_id', '=', user)
    .where('standing', 'in', ['invited', 'open', 'playing'])
    .execute()
  await clearTables(services, { user })
  return seats.length
}

/** Lets a player sign in again, and take back their seats outside the groups that they were in. */
export async function unbanPlayer(context: Context & Clearing, user: string): Promise<void> {
  await context.database.db.transaction().execute(async (trx) => {
    await trx.updateTable('users').set({ banned_at: null }).where('id', '=', user).execute()
    await planDeparture(trx, { user }, context.clock.now())
  })
  await clearTables(context, { user })
}
