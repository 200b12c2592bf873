import { isByPlayer } from '@nobunaga/engine'
import { MORNING_MS, silenceMs } from '@nobunaga/protocol'
import { awaitedSeats } from './awaited.ts'
import { availabilityOf } from './deadlines.ts'
import type { AvailabilityEvent } from '../model/events.ts'
import { retimed, type Availability } from '../model/availability.ts'
import type { Table } from '../model/table.ts'

export function availabilityChanges(
  table: Table,
  event: AvailabilityEvent,
  at: number,
): Partial<Table> {
  const availability = availabilityOf(table, event.user)
  const changed = (change: Partial<Availability>): Pick<Table, 'availability'> => ({
    availability: new Map(table.availability).set(event.user, {
      ...availability,
      ...change,
      changes: availability.changes + 1,
    }),
  })
  if (event.type === 'quiet-hours-set') {
    // A deadline that the old hours had put off must not fall at once.
    const deadlines = awaitedSeats(table).flatMap(({ deadline }) => deadline ?? [])
    const notBefore = Math.min(at + MORNING_MS, Math.max(0, ...deadlines))
    return { ...changed({ nights: event.nights }), notBefore }
  }

  const ended = availability.wait && {
    ...availability.wait,
    until: Math.min(availability.wait.until, at),
  }
  if (event.type === 'holiday-ended')
    return changed({
      holiday: undefined,
      wait: ended,
      waited: retimed(availability.waited, at, at),
    })
  const { user, until, waitsUntil } = event
  const wait = waitsUntil ? { since: waitStart(table, user, at), until: waitsUntil } : ended
  const waited = retimed(availability.waited, waitsUntil ?? at, at)
  return changed({ holiday: { until, waitsUntil }, wait, waited })
}

/**
 * From when a wait counts that begins now. It goes on with the last, so that holiday after holiday
 * cannot stall a game, unless the player has moved, or been back for longer than any turn can last.
 */
export function waitStart(table: Table, user: string, now: number): number {
  const { wait } = availabilityOf(table, user)
  if (!wait || now - wait.until >= 2 * silenceMs(table.opened.moveSeconds)) return now
  const last = table.play?.moves.findLast(
    ({ move }) => isByPlayer(move) && table.chairs[move.seat]?.user === user,
  )
  const movedAt = last?.move.at ? Date.parse(last.move.at) : 0
  return movedAt >= wait.until ? now : Math.max(wait.since, movedAt)
}
