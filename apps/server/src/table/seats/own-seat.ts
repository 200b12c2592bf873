import type { Seat } from '@nobunaga/engine'
import { Refusal } from '@nobunaga/protocol'
import type { TableEvent } from '../model/events.ts'
import { chosenSeats, forkSeats } from './fork-seats.ts'
import { join, requireHost, requireInvite, requireOpen, requireSeatsAsSeen } from './seating.ts'
import type { Command } from '../model/state.ts'
import { requireSeat, seatOf, type Table } from '../model/table.ts'

/** Says which seat of a game that was played elsewhere is one's own. Nobody can say it for another. */
export const takeSeat =
  (user: string, seat: Seat, invite: string | undefined): Command =>
  (state, moment) => {
    const { table } = state
    requireInGame(table, seat)
    if (!table.opened.fork) return { events: inImport(table, user, seat, invite) }

    const { events: joined = [] } = join(user, invite)(state, moment)
    const holder = table.status === 'open' ? chosenSeats(table).indexOf(seat) : seat
    if (table.chairs[holder]?.user === user) return {}
    if (holder >= 0) throw seatTaken(seat)
    return { events: [...joined, { type: 'seat-taken', user, seat }] }
  }

/**
 * Moves someone at a fork's open table, and whoever had that seat gets theirs. Anyone may move
 * themselves, their guests and bots, and the host everyone.
 */
export const changeSeat =
  (user: string, arrival: number, seat: Seat, version?: number): Command =>
  ({ table }) => {
    requireSeat(table, user)
    requireOpen(table)
    if (!table.opened.fork) throw new Refusal('seats-drawn', 'This table’s seats are drawn by lot.')
    requireSeatsAsSeen(table, version)
    requireInGame(table, seat)
    const seats = forkSeats(table)
    const before = seats[arrival]
    if (before === undefined) throw new Refusal('no-such-seat', `No one sits in seat ${arrival}.`)
    if ((table.chairs[arrival]?.user ?? user) !== user) requireHost(table, user)
    if (chosenSeats(table)[arrival] === seat) return {}

    const events: TableEvent[] = [{ type: 'seat-chosen', arrival, seat }]
    const holder = seats.indexOf(seat)
    if (holder >= 0 && holder !== arrival)
      events.push({ type: 'seat-chosen', arrival: holder, seat: before })
    return { events }
  }

function requireInGame({ opened }: Table, seat: Seat): void {
  if (seat >= opened.seats) throw new Refusal('no-such-seat', `This game has no seat ${seat}.`)
}

function inImport(table: Table, user: string, seat: Seat, invite?: string): TableEvent[] {
  requireImport(table)
  const own = seatOf(table, user)
  if (own === seat) return []
  if (own === null && user !== table.opened.by) requireInvite(table, invite)
  if (table.chairs[seat]?.user) throw seatTaken(seat)
  return [...leaving(table, user), { type: 'seat-taken', user, seat }]
}

export const giveSeatBack =
  (user: string): Command =>
  ({ table }) => {
    requireImport(table)
    return { events: leaving(table, user) }
  }

function leaving(table: Table, user: string): TableEvent[] {
  return seatOf(table, user) === null ? [] : [{ type: 'seat-given-back', user }]
}

function requireImport({ opened, result }: Table): void {
  if (!opened.imported) throw new Refusal('not-imported', 'This game was played here.')
  if (!result) throw new Refusal('not-over', 'Only a finished game goes into a history.')
}

function seatTaken(seat: Seat): Refusal {
  return new Refusal('seat-taken', `Someone else has taken seat ${seat}.`)
}
