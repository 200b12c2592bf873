import { logAct } from '../accounts/log.ts'
import type { SignIns } from '../accounts/sign-ins.ts'
import type { Games } from '../games/execute.ts'
import type { Context } from '../context.ts'
import { announceMember } from '../groups/announce.ts'
import { leaveAllGroups } from '../groups/leaving.ts'
import { standInFor } from '../table/absence.ts'

/**
 * Ends a player's sign-ins, memberships and notices, and bars new ones, then frees their seats so
 * that no table waits for them. Returns at how many tables. If cut short, it can be run again.
 */
export async function banPlayer(
  services: Context & { signIns: SignIns; games: Games },
  user: string,
): Promise<number> {
  const { database, clock, hub, signIns, games } = services
  const { db } = database
  await db.transaction().execute(async (trx) => {
    // Signing in locks this row too, so none slips in between.
    const banned_at = new Date(clock.now())
    await trx.updateTable('users').set({ banned_at }).where('id', '=', user).execute()
    await leaveAllGroups(trx, user, clock.now())
    for (const table of ['channels', 'sign_ins', 'claims'] as const)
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
  for (const { game_id } of seats) await games.execute(game_id, standInFor(user))
  return seats.length
}
