import { LIMITS, Refusal, type PublicSeason, type User } from '@nobunaga/protocol'
import type { SelectQueryBuilder } from 'kysely'
import { countRows, type Db } from '../../base/db/database.ts'
import { allRows } from '../../base/db/paged.ts'
import type { Tables } from '../../base/db/schema.ts'
import { exclusively } from '../../base/db/serial.ts'
import { storeDeliveries } from '../../notices/outbox.ts'
import { requireNotBarred } from '../../people/groups/joining.ts'
import { findGroup, membersOf, roleOf } from '../../people/groups/members.ts'
import { toldApart } from '../../table/seats/names.ts'

function waitingAt(
  db: Db,
  group: string,
): SelectQueryBuilder<Tables, 'join_requests' | 'users', object> {
  return db
    .selectFrom('join_requests')
    .innerJoin('users', 'users.id', 'user_id')
    .where('group_id', '=', group)
    .where('declined', '=', false)
    .where('banned_at', 'is', null)
}

/** No name among them reads like a member's. */
export async function requestsTo(db: Db, group: string): Promise<User[]> {
  const asking = await waitingAt(db, group)
    .select(['id', 'name'])
    .orderBy('at')
    .orderBy('id')
    .execute()
  if (asking.length === 0) return []
  const members = await membersOf(db, group)
  return toldApart(
    asking,
    members.map(({ name }) => name),
  )
}

export async function standingWith(
  db: Db,
  group_id: string,
  user_id: string,
): Promise<PublicSeason['you']> {
  if (await roleOf(db, group_id, user_id)) return 'member'
  const request = await db
    .selectFrom('join_requests')
    .select('declined')
    .where((eb) => eb.and({ group_id, user_id }))
    .executeTakeFirst()
  if (!request) return null
  return request.declined ? 'declined' : 'asked'
}

export function ask(db: Db, group_id: string, user_id: string, now: number): Promise<void> {
  return exclusively(db, `group ${group_id}`, async (trx) => {
    await findGroup(trx, group_id, 'lock')
    if (await standingWith(trx, group_id, user_id)) return
    await requireNotBarred(trx, group_id, user_id)
    const { waiting } = await waitingAt(trx, group_id)
      .select(countRows().as('waiting'))
      .executeTakeFirstOrThrow()
    if (waiting >= LIMITS.joinRequests)
      throw new Refusal('too-many-requests', `${waiting} people wait to join this group.`)
    await trx
      .insertInto('join_requests')
      .values({ group_id, user_id, at: new Date(now), declined: false })
      .execute()
    const admins = (await membersOf(trx, group_id))
      .filter(({ role }) => role === 'admin')
      .map(({ id }) => id)
    await storeDeliveries(trx, admins, { kind: 'join-request', group: group_id, game: null }, now)
  })
}

export async function withdraw(db: Db, group_id: string, user_id: string): Promise<void> {
  await db
    .deleteFrom('join_requests')
    .where((eb) => eb.and({ group_id, user_id, declined: false }))
    .execute()
}

export async function requireRequest(db: Db, group: string, user: string): Promise<void> {
  const waiting = await waitingAt(db, group).select('id').execute()
  if (!waiting.some(({ id }) => id === user))
    throw new Refusal('no-such-request', 'This player does not ask to join.')
}

export async function decline(db: Db, group_id: string, user_id: string): Promise<void> {
  await requireRequest(db, group_id, user_id)
  await db
    .updateTable('join_requests')
    .set({ declined: true })
    .where((eb) => eb.and({ group_id, user_id }))
    .execute()
}

export function exportRequests(db: Db, user: string): AsyncIterable<object> {
  const query = db
    .selectFrom('join_requests')
    .select(['group_id as group', 'at', 'declined'])
    .where('user_id', '=', user)
  return allRows(query, { group: 'group_id' })
}
