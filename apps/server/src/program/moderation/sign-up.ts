import { Refusal, type WayIn } from '@nobunaga/protocol'
import { findGroup } from '../../people/groups/members.ts'
import { findCode } from '../../play/codes/store.ts'
import type { GameContext } from '../../play/games/requests.ts'

/** A running game's link counts, as whoever has lost their account needs a new one to claim a seat. */
export async function letsIn(context: GameContext, invitation: WayIn): Promise<boolean> {
  const { database, games } = context
  try {
    if ('code' in invitation)
      return (await findCode(context, invitation.code)).table.endedAt === null
    const { to, id, invite } = invitation
    if (to === 'group') return (await findGroup(database.db, id)).invite === invite
    const { opened, endedAt } = (await games.store.load(id)).table
    return opened.invite === invite && (endedAt === null || !!opened.imported)
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}
