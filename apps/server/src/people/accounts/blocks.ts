import { LIMITS, Refusal, type User } from '@nobunaga/protocol'
import type { NotNull, SelectQueryBuilder } from 'kysely'
import { countRows, isUuid, type Db } from '../../base/db/database.ts'
import type { Tables } from '../../base/db/schema.ts'
import { exclusively } from '../../base/db/serial.ts'
import { planDeparture } from '../../base/jobs/departures.ts'

/**
 * A block acts where invitations, chats and signals are read, and at the blocker's tables. So to
 * the blocked person, their own invitation looks like one that no one has answered.
 */
export function blockedBy(
  db: Db,
  user: string,
): SelectQueryBuilder<Tables, 'blocks', { blocked_id: string }> {
  return db.selectFrom('blocks').select('blocked_id').where('blocks.user_id', '=', user)
}

export async function hasBlocked(db: Db, user: string, other: string): Promise<boolean> {
  return !!(await blockedBy(db, user).where('blocked_id', '=', other).executeTakeFirst())
}

/** Newest first. */
export function blocksOf(db: Db, user: string): Promise<User[]> {
  return db
    .selectFrom('blocks')
    .innerJoin('users', 'users.id', 'blocked_id')
    .select(['id', 'name'])
    .where('user_id', '=', user)
    .where('name', 'is not', null)
    .$narrowType<{ name: NotNull }>()
    .orderBy('blocks.created_at', 'desc')
    .execute()
}

/** Resolves to their name. */
export async function requireOtherPlayer(db: Db, user: string, other: string): Promise<string> {
  const account = db.selectFrom('users').select('name').where('id', '=', other)
  const found = other !== user && isUuid(other) ? await account.executeTakeFirst() : undefined
  if (!found?.name) throw new Refusal('no-such-player', 'No other player has this id.')
  return found.name
}

export async function block(db: Db, user: string, other: string, now: number): Promise<void> {
  await requireOtherPlayer(db, user, other)
  await exclusively(db, `blocks of ${user}`, async (trx) => {
    const { others } = await trx
      .selectFrom('blocks')
      .select(countRows().as('others'))
      .where('user_id', '=', user)
      .where('blocked_id', '!=', other)
      .executeTakeFirstOrThrow()
    if (others >= LIMITS.blocks)
      throw new Refusal('too-many-blocks', `You have blocked ${LIMITS.blocks} players already.`)
    await trx
      .insertInto('blocks')
      .values({ user_id: user, blocked_id: other, created_at: new Date(now) })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
    await planDeparture(trx, { user: other, inviter: user }, now)
  })
}

/** False if there was no such block. */
export async function unblock(db: Db, user: string, other: string): Promise<boolean> {
  if (!isUuid(other)) return false
  const { numDeletedRows } = await db
    .deleteFrom('blocks')
    .where((eb) => eb.and({ user_id: user, blocked_id: other }))
    .executeTakeFirstOrThrow()
  return numDeletedRows > 0
}

/** Both those that a player has made, and those against them. */
export async function eraseBlocks(db: Db, user: string): Promise<void> {
  await db
    .deleteFrom('blocks')
    .where((eb) => eb.or({ user_id: user, blocked_id: user }))
    .execute()
}
