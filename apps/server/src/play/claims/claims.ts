import { LIMITS, Refusal, type Claim } from '@nobunaga/protocol'
import { randomUUID } from 'node:crypto'
import { expressionBuilder } from 'kysely'
import type { Db } from '../../base/db/database.ts'
import type { Condition } from '../../base/db/condition.ts'
import type { Tables } from '../../base/db/schema.ts'
import { storeJob, type NewJob } from '../../base/jobs/queue.ts'
import { approvalsNeeded, playersLeft } from '../../table/seats/claims.ts'
import { isHeld, keyFor } from '../../table/seats/keys.ts'
import type { TableState } from '../../table/model/state.ts'
import { isRunning, ownSeat, seatOf, type SecondKey } from '../../table/model/table.ts'

const CLAIM_MS = 7 * 24 * 3_600_000

export type StoredClaim = Tables['claims'] & {
  readonly name: string | null
  /** The holder has blocked its maker, to whom it looks like a claim that no one answers. */
  readonly hidden: boolean
  readonly key: SecondKey | undefined
}

/** The claims at a running game that have not lapsed, the declined too, oldest first. */
export async function claimsAt(db: Db, { table }: TableState, now: number): Promise<StoredClaim[]> {
  if (!isRunning(table)) return []
  const rows = await db
    .selectFrom('claims')
    .innerJoin('users', 'users.id', 'claims.user_id')
    .leftJoin('blocks', (join) =>
      join.onRef('blocks.user_id', '=', 'holder_id').onRef('blocked_id', '=', 'claims.user_id'),
    )
    .selectAll('claims')
    .select(['name', 'blocked_id'])
    .where('game_id', '=', table.id)
    .orderBy('claims.created_at')
    .execute()
  return rows.flatMap(({ blocked_id, ...row }) => {
    const key = keyFor(table, row.id)
    const stands =
      row.name && seatOf(table, row.user_id) === null && playersLeft(table).includes(row.holder_id)
    if (!stands || hasLapsed(row, key, now)) return []
    return { ...row, key, hidden: blocked_id !== null, declined: row.declined || !!key?.ended }
  })
}

export function hasLapsed(
  claim: Tables['claims'],
  key: SecondKey | undefined,
  now: number,
): boolean {
  return key?.givenAt === undefined && now - claim.created_at.getTime() >= CLAIM_MS
}

/** Whether the table is shown a claim, and may answer it. */
export function isOpen({ declined, hidden }: StoredClaim): boolean {
  return !declined && !hidden
}

/** Replaces the user's last claim at this table, unless it asks the same and is still open. */
export async function storeClaim(
  db: Db,
  game: TableState,
  { user, holder, now }: { user: string; holder: string; now: number },
): Promise<{ id: string; fresh: boolean }> {
  const all = await claimsAt(db, game, now)
  const own = all.find((claim) => claim.user_id === user && !claim.declined)
  if (own?.holder_id === holder) return { id: own.id, fresh: false }
  if (!own && all.filter(isOpen).length >= LIMITS.claims)
    throw new Refusal('too-many-claims', `${LIMITS.claims} claims wait at this table already.`)

  // A new id, so that an approval of the old claim cannot count for another seat.
  const fields = { id: randomUUID(), holder_id: holder, declined: false, created_at: new Date(now) }
  await db
    .insertInto('claims')
    .values({ game_id: game.table.id, user_id: user, ...fields })
    .onConflict((conflict) => conflict.columns(['game_id', 'user_id']).doUpdateSet(fields))
    .execute()
  return { id: fields.id, fresh: true }
}

/** Someone who is out of a group gets no key to its games. A lost sign-in comes back as a new account. */
export async function requireNoFormerMember(
  db: Db,
  { table }: TableState,
  user: string,
): Promise<void> {
  if (!table.opened.group) return
  const former = await db
    .selectFrom('group_members')
    .select('user_id')
    .where('group_id', '=', table.opened.group)
    .where('user_id', '=', user)
    .where('left_at', 'is not', null)
    .executeTakeFirst()
  if (former) throw new Refusal('removed', 'You are no longer in this table’s group.')
}

/** The accounts for whose seats a claim waits for an answer. */
export async function claimedHolders(db: Db, game: TableState, now: number): Promise<string[]> {
  return (await claimsAt(db, game, now))
    .filter((claim) => isOpen(claim) && claim.key?.givenAt === undefined)
    .map((claim) => claim.holder_id)
}

/** The running games of a player at which a claim may be open, and those of their own latest claims. */
export async function claimedGames(db: Db, user: string): Promise<string[]> {
  const seated = db
    .selectFrom('players')
    .innerJoin('claims', 'claims.game_id', 'players.game_id')
    .select('players.game_id')
    .distinct()
    .where('players.user_id', '=', user)
    .where('standing', '=', 'playing')
    .where('declined', '=', false)
  const own = db
    .selectFrom('claims')
    .innerJoin('games', 'games.id', 'game_id')
    .select('game_id')
    .where('user_id', '=', user)
    .where('status', '=', 'playing')
    .orderBy('created_at', 'desc')
    .limit(LIMITS.pageSize)
  const rows = await Promise.all([seated.execute(), own.execute()])
  return [...new Set(rows.flat().map((row) => row.game_id))]
}

export function claimOf({ table }: TableState, viewer: string, claim: StoredClaim): Claim {
  const { key } = claim
  const approvers = key?.approvers ?? []
  const state = key?.turnedAt === undefined ? 'waits' : 'works'
  return {
    id: claim.id,
    game: table.id,
    seat: ownSeat(table, claim.holder_id) ?? 0,
    user: claim.user_id,
    name: claim.name ?? '',
    check: String(parseInt(claim.id.slice(0, 8), 16) % 10_000).padStart(4, '0'),
    yours: claim.user_id === viewer,
    declined: claim.declined,
    approvals: approvers.length,
    needs: approvalsNeeded(table, claim.holder_id),
    approved: approvers.includes(viewer),
    key: key && isHeld(key) ? state : undefined,
    ended: key?.ended,
    createdAt: claim.created_at.toISOString(),
  }
}

/** Deletes the claims by an account and for its seats. Their games then end the keys. */
export async function dropClaims(db: Db, user: string, now: number): Promise<void> {
  const dropped = await db
    .deleteFrom('claims')
    .where((eb) => eb.or({ user_id: user, holder_id: user }))
    .returning('game_id')
    .execute()
  for (const game of new Set(dropped.map((row) => row.game_id)))
    await storeJob(db, keysJob(game, now))
}

export function keysJob(game: string, dueAt: number): NewJob {
  return { kind: 'keys', key: game, dueAt }
}

export function exportClaims(db: Db, user: string): Promise<object[]> {
  return db
    .selectFrom('claims')
    .select(['game_id as game', 'declined', 'created_at as createdAt'])
    .where('user_id', '=', user)
    .execute()
}

/** Whether someone asks for a seat of this account, or has a key to one. */
export const isClaimed: Condition = (user) => {
  const eb = expressionBuilder<Tables>()
  return eb.exists(
    eb
      .selectFrom('claims')
      .select('claims.id')
      .where('holder_id', '=', user)
      .where('declined', '=', false),
  )
}
