import { randomBytes } from 'node:crypto'
import { LIMITS, Refusal, type Role } from '@nobunaga/protocol'
import { countRows, type Db } from '../../base/db/database.ts'
import { exclusively } from '../../base/db/serial.ts'
import { planDeparture } from '../../base/jobs/departures.ts'
import type { Departure } from '../../base/jobs/kinds.ts'
import { barredAmong, findGroup, present, roleOf, type GroupRow } from './members.ts'

export function makeInvite(): string {
  return randomBytes(12).toString('base64url')
}

export async function replaceInvite(trx: Db, group: string): Promise<void> {
  await trx.updateTable('groups').set({ invite: makeInvite() }).where('id', '=', group).execute()
}

/** If the id is taken, the group that has it is left alone. */
export function createGroup(
  db: Db,
  { id, name }: Omit<GroupRow, 'invite'>,
  user: string,
  now: number,
): Promise<void> {
  return exclusively(db, `groups of ${user}`, async (trx) => {
    const made = await trx
      .insertInto('groups')
      .values({ id, name, invite: makeInvite(), created_at: new Date(now) })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst()
    if (made) await admit(trx, id, user, 'admin', now)
  })
}

/** Resolves to whether the player is new, and for a former member, to what is to be undone. */
export function joinGroup(
  db: Db,
  { id, invite }: { id: string; invite?: string },
  user: string,
  now: number,
): Promise<{ isNew: boolean; undone?: Departure }> {
  return exclusively(db, `groups of ${user}`, async (trx) => {
    const group = await findGroup(trx, id, 'lock')
    if (await roleOf(trx, id, user)) return { isNew: false }
    await requireWelcome(trx, group, invite, user)
    if ((await countPresent(trx, 'group_id', id)) >= LIMITS.groupMembers)
      throw new Refusal('group-full', `A group has at most ${LIMITS.groupMembers} members.`)
    const before = await trx
      .selectFrom('group_members')
      .select('barred')
      .where((eb) => eb.and({ group_id: id, user_id: user }))
      .executeTakeFirst()
    await admit(trx, id, user, 'member', now)
    const undone = before && { user, group: id, removal: before.barred }
    if (undone) await planDeparture(trx, undone, now)
    return { isNew: true, undone }
  })
}

export async function requireWelcome(
  db: Db,
  group: GroupRow,
  invite: string | undefined,
  user: string | null,
): Promise<void> {
  if (invite === group.invite) return
  if (user) await requireNotBarred(db, group.id, user)
  throw new Refusal('wrong-invite', 'This invite is not the group’s, or has been replaced.')
}

export async function requireNotBarred(
  db: Db,
  group: string | undefined,
  user: string,
): Promise<void> {
  if ((await barredAmong(db, group, [user])).length > 0)
    throw new Refusal(
      'removed-from-group',
      'An admin has removed you. Only the group’s new link lets you in.',
    )
}

export async function countPresent(
  db: Db,
  by: 'group_id' | 'user_id',
  id: string,
): Promise<number> {
  const counted = present(db).select(countRows().as('rows')).where(by, '=', id)
  return (await counted.executeTakeFirstOrThrow()).rows
}

async function admit(trx: Db, group: string, user: string, role: Role, now: number): Promise<void> {
  if ((await countPresent(trx, 'user_id', user)) >= LIMITS.groupsOfUser)
    throw new Refusal('too-many-groups', `You are in ${LIMITS.groupsOfUser} groups already.`)
  const state = { role, joined_at: new Date(now), left_at: null, barred: false, last_name: null }
  await trx
    .insertInto('group_members')
    .values({ group_id: group, user_id: user, ...state })
    .onConflict((conflict) => conflict.columns(['group_id', 'user_id']).doUpdateSet(state))
    .execute()
  await trx
    .deleteFrom('join_requests')
    .where((eb) => eb.and({ group_id: group, user_id: user }))
    .execute()
}
