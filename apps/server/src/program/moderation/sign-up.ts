import { Refusal, type InviteLink } from '@nobunaga/protocol'
import { findGroup } from '../../people/groups/members.ts'
import type { GameContext } from '../../play/games/requests.ts'

/** A running game's link counts, as whoever has lost their account needs a new one to claim a seat. */
export async function letsIn(
  { database, games }: GameContext,
  { to, id, invite }: InviteLink,
): Promise<boolean> {
  try {
    if (to === 'group') return (await findGroup(database.db, id)).invite === invite
    const { opened, endedAt } = (await games.store.load(id)).table
    return opened.invite === invite && (endedAt === null || !!opened.imported)
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}
