import { DAY_MS, MORNING_MS } from '@nobunaga/protocol'

/** A table is told of the nights of two such stretches, and again once the first is over. */
export const NIGHTS_RENEWED_MS = 200 * DAY_MS

/** One night's quiet hours, and so many more that follow at 24 hours each. A table knows no zone. */
export interface Nights {
  readonly from: number
  readonly until: number
  readonly more: number
}

/** A holiday as one table takes it. Without `waitsUntil`, the stand-in plays. */
export interface Leave {
  readonly until: number
  readonly waitsUntil?: number
}

/** Stretches of time added up. The latest ends at `until`, which may be still to come. */
export interface TotalTime {
  readonly ms: number
  readonly until: number
}

/** What has passed stays, and what was to come gives way to a stretch from `now` to `until`. */
export function retimed(
  tally: TotalTime | undefined,
  until: number,
  now: number,
): TotalTime | undefined {
  const was = Math.max(0, (tally?.until ?? 0) - now)
  const is = Math.max(0, until - now)
  return was === is ? tally : { ms: (tally?.ms ?? 0) - was + is, until: now + is }
}

/** What a table has been told of one player's sleep and holidays. */
export interface Availability {
  readonly nights: readonly Nights[]
  readonly holiday?: Leave
  /** The table's latest wait for them. Holidays with no move between them make one wait. */
  readonly wait?: { readonly since: number; readonly until: number }
  /** All its waits for them. */
  readonly waited?: TotalTime
  /** How often the table has been told. */
  readonly changes: number
}

export const ALWAYS_AVAILABLE: Availability = { nights: [], changes: 0 }

/** An instant at night, or too soon after it to act on a notice, gives way to the morning. */
export function afterNight({ nights }: Availability, instant: number): number {
  const run = nights.findLast(({ from }) => from <= instant)
  if (!run) return instant
  const days = Math.min(Math.floor((instant - run.from) / DAY_MS), run.more)
  return Math.max(instant, run.until + days * DAY_MS + MORNING_MS)
}
