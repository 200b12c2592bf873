import type { Role } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'
import { replaceInvite } from './joining.ts'
import { membersOf, present } from './members.ts'

export interface Leaver {
  readonly group: string
  readonly user: string
  readonly now: number
  readonly barred: boolean
  /** An admin who stays, or `null` if the group has closed. */
  readonly admin: string | null
}

/** What the wings above must change in the same transaction. */
export type OnLeft = (trx: Db, leaver: Leaver) => Promise<void>

interface Parting {
  readonly now: number
  /** Not by their own choice. */
  readonly barred?: boolean
  readonly onLeft: OnLeft
}

/**
 * The one way out of a group: by leaving, removal, erasure or a ban. The transaction must hold the
 * group's lock. The member of longest standing follows the last admin.
 */
export async function depart(
  trx: Db,
  group: string,
  user: string,
  { now, barred = false, onLeft }: Parting,
): Promise<void> {
  const last_name = trx.selectFrom('users').select('name').where('id', '=', user)
  await trx
    .updateTable('group_members')
    .set({ left_at: new Date(now), role: 'member', barred, last_name })
    .where('group_id', '=', group)
    .where('user_id', '=', user)
    .where('left_at', 'is', null)
    .execute()
  // Whoever is put out knows the link.
  if (barred) await replaceInvite(trx, group)
  const members = await membersOf(trx, group)
  const admin = members.find(({ role }) => role === 'admin') ?? members[0]
  await (admin ? setRole(trx, group, admin.id, 'admin') : close(trx, group))
  await onLeft(trx, { group, user, now, barred, admin: admin?.id ?? null })
}

/** No one can see it again, so none of its words are kept. Its games stay with their players. */
async function close(trx: Db, group: string): Promise<void> {
  await trx.updateTable('groups').set({ name: '', invite: null }).where('id', '=', group).execute()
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
