import { LIMITS, Refusal } from '@nobunaga/protocol'
import { freeSeats, heldSeats, invitationOf, isRuledOut } from './held.ts'
import { requireHost, requireOpen, requireSeatsAsSeen } from './seating.ts'
import type { Command } from '../model/state.ts'
import { requireSeat, seatOf } from '../model/table.ts'

/** Holds a seat for each. Whoever has one already, held or taken, is passed over. */
export const invite =
  (by: string, users: readonly string[]): Command =>
  ({ table }) => {
    requireSeat(table, by)
    const fresh = users.filter((user) => seatOf(table, user) === null && !invitationOf(table, user))
    if (fresh.length === 0) return {}
    requireOpen(table)
    if (fresh.some((user) => isRuledOut(table, user)))
      throw new Refusal('ruled-out', 'This player has declined, or was removed from this table.')
    if (fresh.length > freeSeats(table))
      throw new Refusal('no-free-seat', `Seats neither taken nor held: ${freeSeats(table)}.`)
    if (new Set([...table.invitations.map(({ user }) => user), ...fresh]).size > LIMITS.invitees)
      throw new Refusal('too-many-invitees', `At most ${LIMITS.invitees} are asked to one table.`)
    return { events: fresh.map((user) => ({ type: 'invited', user, by })) }
  }

export const decline =
  (user: string): Command =>
  ({ table }) =>
    invitationOf(table, user) ? { events: [{ type: 'uninvited', user, declined: true }] } : {}

export const freeHeldSeat =
  (user: string, n: number, version?: number): Command =>
  ({ table }) => {
    requireSeat(table, user)
    requireOpen(table)
    requireHost(table, user)
    requireSeatsAsSeen(table, version)
    const held = heldSeats(table)[n]
    if (!held) throw new Refusal('no-such-seat', `There is no held seat ${n}.`)
    return { events: [{ type: 'uninvited', user: held.user }] }
  }
