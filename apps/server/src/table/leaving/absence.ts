import type { Seat } from '@nobunaga/engine'
import { Refusal, silenceMs, type Outage } from '@nobunaga/protocol'
import { holidayAt, isSeatSilent } from '../clocks/awaited.ts'
import { playedSeats, requirePlayedSeat } from '../seats/keys.ts'
import { requireSeatsAsSeen } from '../seats/seating.ts'
import { requireHelpAllowed } from '../model/deal.ts'
import type { Command } from '../model/state.ts'
import { isRunning, requireRunning, requireSeat, type Table } from '../model/table.ts'

/** Gives a seat to the stand-in: one's own at any time, another's once they are silent. */
export const handOver =
  (user: string, seat: Seat, outages: readonly Outage[], version?: number): Command =>
  ({ table }, { now }) => {
    requireSeat(table, user)
    requireRunning(table)
    requireHelpAllowed(table)
    requireSeatsAsSeen(table, version)
    const chair = table.chairs[seat]
    if (!chair?.user) throw new Refusal('no-such-seat', `No person sits in seat ${seat}.`)
    if (chair.away) return {}
    if (chair.user === user) return { events: [{ type: 'handed-over', seat, why: 'own' }] }
    if (holidayAt(table, seat)) throw new Refusal('not-silent', 'This player is on holiday.')
    if (!isSeatSilent(table, seat, outages, now)) throw notSilent(table)
    return { events: [{ type: 'handed-over', seat, why: 'silent' }] }
  }

function notSilent({ opened: { moveSeconds } }: Table): Refusal {
  const hours = Math.ceil(silenceMs(moveSeconds) / 3_600_000)
  const missed = moveSeconds ? 'miss a deadline and ' : ''
  return new Refusal(
    'not-silent',
    `This player must first ${missed}keep the table waiting for ${hours} hours while a server runs.`,
  )
}

export const comeBack =
  (user: string): Command =>
  ({ table }) => {
    requirePlayedSeat(table, user)
    const chairs = playedSeats(table, user).map((seat) => table.chairs[seat])
    const missed = chairs.some((chair) => chair?.away ?? chair?.misses)
    return missed && isRunning(table) ? { events: [{ type: 'returned', user }] } : {}
  }

/** Erases what a player has stored beside a game's stream. */
export const erasePlayer =
  (user: string): Command =>
  ({ table, guests }) => {
    const othersGuests = table.chairs.flatMap((chair) =>
      (chair.user ?? table.opened.by) === user ? [] : (chair.guest ?? []),
    )
    return {
      guests: guests.map((name, guest) => (othersGuests.includes(guest) ? name : null)),
    }
  }
