import { Refusal, type CancelAsSeen, type Outage } from '@nobunaga/protocol'
import { isSeatSilent } from '../clocks/awaited.ts'
import { withoutLapsed } from './cancel-request.ts'
import type { TableEvent } from '../model/events.ts'
import { requireHost, requireOpen, requireSeatsAsSeen } from '../seats/seating.ts'
import type { Command } from '../model/state.ts'
import {
  isGone,
  requireRunning,
  requireSeat,
  seatsOf,
  usersAt,
  type Table,
} from '../model/table.ts'

/** The host cancels an open table. A running game needs everyone who is not silent or gone. */
export const agreeToCancel =
  (user: string, outages: readonly Outage[], seen: CancelAsSeen = {}): Command =>
  ({ table }, { now }) => {
    requireSeat(table, user)
    if (table.status === 'cancelled') return {}
    const votes = votesAsSeen(table, seen, now)
    if (table.status === 'open') {
      requireHost(table, user)
      return { events: [{ type: 'cancelled', by: user }] }
    }
    requireRunning(table)

    const excused = (other: string): boolean =>
      seatsOf(table, other).some(
        (seat) => isGone(table.chairs[seat]) || isSeatSilent(table, seat, outages, now),
      )
    const agreed = usersAt(table).every(
      (other) => other === user || votes.includes(other) || excused(other),
    )
    const vote: TableEvent[] = votes.includes(user)
      ? []
      : [{ type: 'cancel-voted', user, agrees: true }]
    return { events: agreed ? [...vote, { type: 'cancelled' }] : vote }
  }

/** Whoever has agreed takes that back. Anyone else ends the request, as it needs everyone. */
export const keepPlaying =
  (user: string, seen: CancelAsSeen = {}): Command =>
  ({ table }, { now }) => {
    requireSeat(table, user)
    requireRunning(table)
    const votes = votesAsSeen(table, seen, now)
    if (votes.includes(user)) return { events: [{ type: 'cancel-voted', user, agrees: false }] }
    return votes.length > 0 ? { events: [{ type: 'cancel-declined', user }] } : {}
  }

function votesAsSeen(table: Table, seen: CancelAsSeen, now: number): readonly string[] {
  requireSeatsAsSeen(table, seen.version)
  const { cancelRequest, cancelVotes } = withoutLapsed(table, now)
  if (seen.request !== undefined && seen.request !== cancelRequest?.version)
    throw new Refusal('request-over', 'That request to cancel is withdrawn, declined or lapsed.')
  return cancelVotes
}

/** For an admin of the table's group, who needs no seat. */
export const cancelOpenTable =
  (user: string): Command =>
  ({ table }) => {
    if (table.status === 'cancelled') return {}
    requireOpen(table)
    return { events: [{ type: 'cancelled', by: user }] }
  }

/** A takeback is no news, and nor is a table that one has closed oneself. */
export function isCancellationNews(table: Table, user: string): boolean {
  return table.status === 'cancelled' && !table.replacedBy && table.cancelledBy !== user
}
