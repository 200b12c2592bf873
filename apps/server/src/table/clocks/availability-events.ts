import { DAY_MS, LIMITS } from '@nobunaga/protocol'
import { keepsQuietHours, availabilityOf } from './deadlines.ts'
import type { TableEvent } from '../model/events.ts'
import { waitStart } from './availability-changes.ts'
import { NIGHTS_RENEWED_MS, retimed, type Leave, type Nights } from '../model/availability.ts'
import { isDismissed, isRunning, seatsOf, usersAt, type Table } from '../model/table.ts'

/** What a player has set for all their games. */
export interface AvailabilitySettings {
  readonly nights: readonly Nights[]
  readonly holiday?: { readonly since: number; readonly until: number; readonly standIn: boolean }
}

const NONE: AvailabilitySettings = { nights: [] }

/** What a running game has yet to be told of its players' settings. Told once, it needs no more. */
export function availabilityEvents(
  table: Table,
  settings: ReadonlyMap<string, AvailabilitySettings>,
  now: number,
): TableEvent[] {
  if (!isRunning(table)) return []
  return usersAt(table).flatMap((user) => {
    const given = settings.get(user)
    if (!given || isDismissed(table, user)) return []
    // The way back is always open, so the stream is bounded and no one stays away.
    const { nights, holiday } =
      availabilityOf(table, user).changes < LIMITS.availabilityChanges ? given : NONE
    return [
      ...nightEvents(table, user, keepsQuietHours(table) ? nights : []),
      ...holidayEvents(table, user, leaveOf(table, user, holiday, now)),
    ]
  })
}

function nightEvents(table: Table, user: string, nights: readonly Nights[]): TableEvent[] {
  const known = JSON.stringify(availabilityOf(table, user).nights) === JSON.stringify(nights)
  return known ? [] : [{ type: 'quiet-hours-set', user, nights }]
}

function leaveOf(
  table: Table,
  user: string,
  holiday: AvailabilitySettings['holiday'],
  now: number,
): Leave | undefined {
  if (!holiday || holiday.until <= now) return undefined
  const { since, until, standIn } = holiday
  // Other tables wait for a season's game, so there no move begins the days anew.
  const spent = table.opened.season
    ? retimed(availabilityOf(table, user).waited, now, now)
    : undefined
  const start = Math.min(since, waitStart(table, user, now), now - (spent?.ms ?? 0))
  const longest = start + LIMITS.waitDays * DAY_MS
  const waits = !standIn && !table.fromLobby && longest > now
  return { until, waitsUntil: waits ? Math.min(until, longest) : undefined }
}

function holidayEvents(table: Table, user: string, leave: Leave | undefined): TableEvent[] {
  const known = availabilityOf(table, user).holiday
  if (leave?.until === known?.until && leave?.waitsUntil === known?.waitsUntil) return []
  const event: TableEvent = leave
    ? { type: 'holiday-set', user, ...leave }
    : { type: 'holiday-ended', user }

  const seats = seatsOf(table, user)
  if (leave && !leave.waitsUntil) {
    const present = seats.filter((seat) => !table.chairs[seat]?.away)
    return [
      event,
      ...present.map((seat) => ({ type: 'handed-over', seat, why: 'holiday' }) as const),
    ]
  }
  const lent = seats.some((seat) => table.chairs[seat]?.away === 'holiday')
  return lent ? [event, { type: 'returned', user }] : [event]
}

/** When time alone gives a game something new to be told. */
export function nextAvailabilityEvent(table: Table): number | undefined {
  if (!isRunning(table)) return undefined
  const instants = usersAt(table).flatMap((user) => {
    const { holiday, nights } = availabilityOf(table, user)
    const renewal = nights[0] && nights[0].from + NIGHTS_RENEWED_MS
    return [holiday?.waitsUntil ?? holiday?.until, renewal].flatMap((instant) => instant ?? [])
  })
  return instants.length > 0 ? Math.min(...instants) : undefined
}
