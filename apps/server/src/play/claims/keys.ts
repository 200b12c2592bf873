import type { Claim } from '@nobunaga/protocol'
import { noteSightings, USE_MS } from '../../people/accounts/sightings.ts'
import type { Db } from '../../base/db/database.ts'
import type { Change, StoredGame } from '../games/change.ts'
import type { Need } from '../games/needs.ts'
import type { GameContext } from '../games/requests.ts'
import type { Handler } from '../../base/jobs/jobs.ts'
import { outagesOf } from '../../base/jobs/uptime.ts'
import type { Hub } from '../../base/live/hub.ts'
import { iso } from '../../table/model/instant.ts'
import { endClaim } from '../../table/seats/claims.ts'
import { canTurn, turnKey, waitOf, type HolderPresence } from '../../table/seats/key-wait.ts'
import { endKeysTo, isHeld, isWaiting, keyFor, workingKeys } from '../../table/seats/keys.ts'
import { isRunning, usersAt, type Table } from '../../table/model/table.ts'
import { claimsAt, hasLapsed, isOpen, keysJob, type StoredClaim } from './claims.ts'

/** Any change may be the one that a key waits for, or may have taken its holder out of the game. */
export const keysNeed: Need = {
  job: (table, now) =>
    isRunning(table) && table.keys.some((key) => isHeld(key) && !workingKeys(table).includes(key))
      ? keysJob(table.id, now)
      : undefined,
  isDone: (table) => !table.keys.some((key) => isWaiting(key) && canTurn(table, key)),
}

export function keysHandler(context: GameContext): Handler<'keys'> {
  return {
    atOnce: 4,
    run: async ({ key }) => ({ againAt: (await reviewKeys(context, key)).againAt }),
  }
}

/** Ends the keys whose claims are gone, and turns those whose time has come. */
export async function reviewKeys(
  { database: { db }, clock, games }: GameContext,
  id: string,
): Promise<{ game: StoredGame; againAt?: number }> {
  let game = await games.store.load(id)
  const claims = await claimsAt(db, game, clock.now())
  let wait = Infinity
  for (const held of game.table.keys.filter(isHeld)) {
    const claim = claims.find((one) => one.id === held.claim && isOpen(one))
    if (!claim) {
      game = await games.execute(id, endClaim(held.claim, 'declined'))
      continue
    }
    const holder = await whereaboutsOf(db, claim)
    game = await games.execute(id, turnKey(claim.id, holder))
    const key = keyFor(game.table, claim.id)
    if (key && isWaiting(key) && canTurn(game.table, key))
      wait = Math.min(wait, waitOf(game.table, key, holder, clock.now()).ms)
  }
  return { game, againAt: wait < Infinity ? clock.now() + wait : undefined }
}

/** For a key that waits: what for, and when it can work at the earliest. */
export async function outlookOf(
  db: Db,
  table: Table,
  claim: StoredClaim,
  now: number,
): Promise<Pick<Claim, 'waitsFor' | 'earliest'>> {
  if (!claim.key || !isWaiting(claim.key) || !isOpen(claim)) return {}
  const wait = waitOf(table, claim.key, await whereaboutsOf(db, claim), now)
  return { waitsFor: wait.for, earliest: wait.ms > 0 ? iso(now + wait.ms) : undefined }
}

async function whereaboutsOf(db: Db, claim: StoredClaim): Promise<HolderPresence> {
  const { at, until } = await db
    .selectFrom('users')
    .leftJoin('sightings', 'sightings.user_id', 'id')
    .leftJoin('holidays', 'holidays.user_id', 'id')
    .select(['at', 'until'])
    .where('id', '=', claim.holder_id)
    .executeTakeFirstOrThrow()
  const noted = Number(at)
  // Before the claim, only one visit an hour was written down.
  const seenAt = Math.max(noted, Math.min(noted + USE_MS, claim.created_at.getTime()))
  return { seenAt, awayUntil: Number(until), outages: await outagesOf(db) }
}

/** A visit by someone whose seats are claimed. It ends every key to them. */
export async function holderSeen(context: GameContext, holder: string): Promise<void> {
  const { database, clock, games } = context
  const { db } = database
  await noteSightings(db, [holder], clock.now())
  const claims = await db
    .selectFrom('claims')
    .selectAll()
    .where('holder_id', '=', holder)
    .where('declined', '=', false)
    .execute()
  const over: string[] = []
  for (const claim of claims) {
    const { table } = await games.execute(claim.game_id, (game) => ({
      events: endKeysTo(game.table, holder),
    }))
    const key = keyFor(table, claim.id)
    if (!isRunning(table) || key?.ended || hasLapsed(claim, key, clock.now())) over.push(claim.id)
  }
  // Or each later visit would come here again.
  if (over.length > 0) await declineClaims(db, over)
}

export async function declineClaims(db: Db, ids: readonly string[]): Promise<void> {
  await db.updateTable('claims').set({ declined: true }).where('id', 'in', ids).execute()
}

export function announceClaims(hub: Hub, table: Table, claimants: readonly string[]): void {
  for (const user of new Set([...usersAt(table), ...claimants]))
    hub.publish(user, { topic: 'claims', game: table.id })
}

export function announceKeys(hub: Hub, { before, after: { table } }: Change): void {
  if (!before || before.table.keys === table.keys) return
  const changed = table.keys.filter((key) => !before.table.keys.includes(key))
  announceClaims(
    hub,
    table,
    changed.map((key) => key.user),
  )
}
