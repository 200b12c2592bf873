import type { Role } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'
import { wakeSeasonsOf } from '../../base/jobs/seasons.ts'
import { replaceInvite } from './joining.ts'
import { membersOf, present } from './members.ts'

interface Parting {
  readonly now: number
  /** Not by their own choice. */
  readonly barred?: boolean
}

/**
 * The one way out of a group: by leaving, removal, erasure or a ban. The transaction must hold the
 * group's lock. The member of longest standing follows the last admin.
 */
export async function depart(
  trx: Db,
  group: string,
  user: string,
  { now, barred = false }: Parting,
): Promise<void> {
  const last_name = trx.selectFrom('users').select('name').where('id', '=', user)
  await trx
    .updateTable('group_members')
    .set({ left_at: new Date(now), role: 'member', barred, last_name })
    .where('group_id', '=', group)
    .where('user_id', '=', user)
    .where('left_at', 'is', null)
    .execute()
  if (barred) await shutOut(trx, group, user)
  await wakeSeasonsOf(trx, user, now)
  const members = await membersOf(trx, group)
  const admin = members.find(({ role }) => role === 'admin') ?? members[0]
  if (!admin) return close(trx, group)
  await setRole(trx, group, admin.id, 'admin')
  // The webhook serves the whole group, and must not end with the account that set it.
  await trx
    .updateTable('channels')
    .set({ user_id: admin.id })
    .where('group_id', '=', group)
    .where('user_id', '=', user)
    .execute()
}

/** Whoever is put out knows the link, and may be the one who reads the webhooks that they set. */
async function shutOut(trx: Db, group: string, user: string): Promise<void> {
  await replaceInvite(trx, group)
  await trx
    .deleteFrom('channels')
    .where('user_id', '=', user)
    .where((eb) => {
      const ofTable = eb.selectFrom('games').select('group_id').whereRef('games.id', '=', 'game_id')
      return eb(eb.fn.coalesce('group_id', ofTable), '=', group)
    })
    .execute()
}

export async function leaveAllGroups(trx: Db, user: string, parting: Parting): Promise<void> {
  const own = present(trx).select('group_id').where('user_id', '=', user)
  // Transactions that lock groups in one order cannot deadlock.
  const locked = trx.selectFrom('groups').select('id').where('id', 'in', own).orderBy('id')
  for (const { id } of await locked.forNoKeyUpdate().execute()) await depart(trx, id, user, parting)
}

export async function setRole(trx: Db, group: string, user: string, role: Role): Promise<void> {
  await trx
    .updateTable('group_members')
    .set({ role })
    .where('group_id', '=', group)
    .where('user_id', '=', user)
    .execute()
}

/** No one can see it again, so none of its words are kept. Its games stay with their players. */
async function close(trx: Db, group: string): Promise<void> {
  await trx.updateTable('groups').set({ name: '', invite: null }).where('id', '=', group).execute()
  await trx.deleteFrom('channels').where('group_id', '=', group).execute()
  await trx.deleteFrom('chat_messages').where('chat_id', '=', group).execute()
}
