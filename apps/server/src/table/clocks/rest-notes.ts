import { LIMITS } from '@nobunaga/protocol'
import { keepsQuietHours, restOf } from './deadlines.ts'
import type { TableEvent } from '../model/events.ts'
import { waitStart } from './rest-changes.ts'
import { DAY_MS, NIGHTS_RENEWED_MS, retimed, type Leave, type Nights } from '../model/rest.ts'
import { isDismissed, isRunning, seatsOf, usersAt, type Table } from '../model/table.ts'

/** What a player has set for all their games. */
export interface RestSettings {
  readonly nights: readonly Nights[]
  readonly holiday?: { readonly since: number; readonly until: number; readonly standIn: boolean }
}

const NONE: RestSettings = { nights: [] }

/** What a running game has yet to be told of its players' settings. Told once, it needs no more. */
export function restNotes(
  table: Table,
  settings: ReadonlyMap<string, RestSettings>,
  now: number,
): TableEvent[] {
  if (!isRunning(table)) return []
  return usersAt(table).flatMap((user) => {
    const given = settings.get(user)
    if (!given || isDismissed(table, user)) return []
    // The way back is always open, so the stream is bounded and no one stays away.
    const { nights, holiday } = restOf(table, user).changes < LIMITS.restsAGame ? given : NONE
    return [
      ...nightNotes(table, user, keepsQuietHours(table) ? nights : []),
      ...holidayNotes(table, user, leaveOf(table, user, holiday, now)),
    ]
  })
}

function nightNotes(table: Table, user: string, nights: readonly Nights[]): TableEvent[] {
  const known = JSON.stringify(restOf(table, user).nights) === JSON.stringify(nights)
  return known ? [] : [{ type: 'quiet-hours-set', user, nights }]
}

function leaveOf(
  table: Table,
  user: string,
  holiday: RestSettings['holiday'],
  now: number,
): Leave | undefined {
  if (!holiday || holiday.until <= now) return undefined
  const { since, until, standIn } = holiday
  // Other tables wait for a season's game, so there no move begins the days anew.
  const spent = table.opened.season ? retimed(restOf(table, user).waited, now, now) : undefined
  const start = Math.min(since, waitStart(table, user, now), now - (spent?.ms ?? 0))
  const longest = start + LIMITS.waitDays * DAY_MS
  const waits = !standIn && !table.fromLobby && longest > now
  return { until, waitsUntil: waits ? Math.min(until, longest) : undefined }
}

function holidayNotes(table: Table, user: string, leave: Leave | undefined): TableEvent[] {
  const known = restOf(table, user).holiday
  if (leave?.until === known?.until && leave?.waitsUntil === known?.waitsUntil) return []
  const note: TableEvent = leave
    ? { type: 'holiday-set', user, ...leave }
    : { type: 'holiday-ended', user }

  const seats = seatsOf(table, user)
  if (leave && !leave.waitsUntil) {
    const present = seats.filter((seat) => !table.chairs[seat]?.away)
    return [
      note,
      ...present.map((seat) => ({ type: 'handed-over', seat, why: 'holiday' }) as const),
    ]
  }
  const lent = seats.some((seat) => table.chairs[seat]?.away === 'holiday')
  return lent ? [note, { type: 'returned', user }] : [note]
}

/** When time alone gives a game something new to be told. */
export function nextRestNote(table: Table): number | undefined {
  if (!isRunning(table)) return undefined
  const instants = usersAt(table).flatMap((user) => {
    const { holiday, nights } = restOf(table, user)
    const renewal = nights[0] && nights[0].from + NIGHTS_RENEWED_MS
    return [holiday?.waitsUntil ?? holiday?.until, renewal].flatMap((instant) => instant ?? [])
  })
  return instants.length > 0 ? Math.min(...instants) : undefined
}
