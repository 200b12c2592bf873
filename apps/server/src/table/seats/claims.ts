import type { Seat } from '@nobunaga/engine'
import { Refusal, type KeyEnd } from '@nobunaga/protocol'
import type { TableEvent } from '../model/events.ts'
import { endKeys, isHeld, keyFor } from './keys.ts'
import { requireInvite, requireSeatsAsSeen, requireWelcome } from './seating.ts'
import type { Command, TableState } from '../model/state.ts'
import {
  isGone,
  ownSeat,
  requireRunning,
  requireSeat,
  seatOf,
  usersAt,
  type Table,
} from '../model/table.ts'

export interface Asked {
  readonly claim: string
  readonly user: string
  readonly holder: string
}

/** The account to whose seat `user` may ask for a key. */
export function holderOf(
  { table }: TableState,
  user: string,
  { seat, invite, version }: { seat: Seat; invite?: string; version?: number },
): string {
  requireWelcome(table, user)
  requireInvite(table, invite)
  requireRunning(table)
  if (seatOf(table, user) !== null)
    throw new Refusal('already-seated', 'You have a seat at this table already.')
  requireSeatsAsSeen(table, version)
  const holder = table.chairs[seat]?.user
  if (!holder || !playersLeft(table).includes(holder))
    throw new Refusal('no-such-seat', `No person sits in seat ${seat}.`)
  if (approvalsNeeded(table, holder) === 0)
    throw new Refusal('no-approver', 'No one else at this table could approve. Sign in instead.')
  const held = table.keys.find((key) => key.user === user && isHeld(key))
  if (held && held.seat !== ownSeat(table, holder))
    throw new Refusal('already-seated', 'You have a key to another seat. Withdraw that first.')
  return holder
}

/** The accounts at a table, but for the banned, the erased and those who are out of its group. */
export function playersLeft(table: Table): string[] {
  return usersAt(table).filter((user) => !isGone(table.chairs[ownSeat(table, user) ?? -1]))
}

/** A player whom the stand-in has replaced still counts, or a rival could make themselves the only one. */
export function approvalsNeeded(table: Table, holder: string): number {
  return Math.min(2, playersLeft(table).filter((user) => user !== holder).length)
}

/** The last approval that is needed gives the key, in place of any other to that seat. */
export const approveClaim =
  (by: string, { claim, user, holder }: Asked): Command =>
  ({ table }) => {
    requireSeat(table, by)
    requireRunning(table)
    if (by === holder)
      throw new Refusal('own-seat', 'You are signed in, so your seat needs no second key.')
    const seat = ownSeat(table, holder)
    const key = keyFor(table, claim)
    if (seat === null || key?.ended) throw noSuchClaim()
    if (key && isHeld(key)) return {}

    const approvers = new Set(key?.approvers)
    const events: TableEvent[] = []
    if (!approvers.has(by)) events.push({ type: 'claim-approved', claim, user, seat, by })
    if (approvers.add(by).size >= approvalsNeeded(table, holder))
      events.push(...replaced(table, seat, user), { type: 'key-given', claim })
    return { events }
  }

function replaced(table: Table, seat: Seat, user: string): TableEvent[] {
  return endKeys(
    table,
    'replaced',
    (key) => isHeld(key) && (key.seat === seat || key.user === user),
  )
}

export const endClaim =
  (claim: string, why: KeyEnd): Command =>
  ({ table }) => ({ events: endKeys(table, why, (key) => key.claim === claim) })

export function noSuchClaim(): Refusal {
  return new Refusal('no-such-claim', 'This claim is unknown, answered or withdrawn.')
}
