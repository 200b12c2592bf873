import type { Seat } from '@nobunaga/engine'
import { DAY_MS, MIN_QUIET_CLOCK_SECONDS } from '@nobunaga/protocol'
import { afterNight, ALWAYS_AVAILABLE, type Availability } from '../model/availability.ts'
import { isPaused, isRunning, type Table } from '../model/table.ts'

export function availabilityOf(table: Table, user: string | undefined): Availability {
  return table.availability.get(user ?? '') ?? ALWAYS_AVAILABLE
}

export function keepsQuietHours({ opened: { moveSeconds = 0 } }: Table): boolean {
  return moveSeconds >= MIN_QUIET_CLOCK_SECONDS
}

/** When a seat's clock, begun at `since`, would run out. After a holiday it begins anew. */
export function clockEnd(table: Table, seat: Seat, since: number): number | undefined {
  const { moveSeconds } = table.opened
  const { wait } = availabilityOf(table, table.chairs[seat]?.user)
  return moveSeconds && Math.max(since, wait?.until ?? 0) + moveSeconds * 1000
}

/** When the stand-in does move for a seat whose clock would run out at `end`. */
export function ownDeadline(table: Table, seat: Seat, end: number | undefined): number | undefined {
  if (end === undefined) return undefined
  const availability = availabilityOf(table, table.chairs[seat]?.user)
  const { until = 0, waitsUntil = Infinity } = availability.holiday ?? {}
  return waitsUntil < until ? waitsUntil : Math.max(afterNight(availability, end), table.notBefore)
}

/** Under `rounds`, by when everyone is to choose. */
export function roundDeadline(table: Table): number | undefined {
  const end = roundEnd(table)
  return end && Math.max(end, table.notBefore)
}

/** Nights count from this and never from `notBefore`, or each change would gain another. */
export function roundEnd(table: Table): number | undefined {
  const { pace, moveSeconds } = table.opened
  if (pace !== 'rounds' || !moveSeconds || !isRunning(table) || isPaused(table)) return undefined
  const { clockSince, parts } = table.play.round
  // Each move asks this for every seat.
  if (table.availability.size === 0) return clockSince + moveSeconds * 1000
  const waits = table.chairs.map(({ user, away = 'holiday' }, seat) => {
    const { wait } = availabilityOf(table, user)
    if (!wait || away !== 'holiday') return 0
    // The round waits for a player on holiday only until they have chosen.
    const { actedAt, seal } = parts[seat] ?? {}
    if (actedAt === undefined) return seal ? 0 : wait.until
    return actedAt < wait.since ? 0 : Math.min(actedAt, wait.until)
  })
  const end = Math.max(clockSince, ...waits) + moveSeconds * 1000
  return whenAllAreUp(table, end) ?? end
}

/** Around the world there may be no such time. Each seat's own deadline still spares its night. */
function whenAllAreUp(table: Table, from: number): number | undefined {
  const all = table.chairs.map(({ user }) => availabilityOf(table, user))
  for (let instant = from; instant < from + DAY_MS;) {
    const later = Math.max(...all.map((one) => afterNight(one, instant)))
    if (later === instant) return instant
    instant = later
  }
  return undefined
}
