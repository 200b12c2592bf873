import { DAY_MS } from '@nobunaga/protocol'

/** The days until a missed move comes back, by the finds since. After the last it is learnt. */
const GAPS = [1, 3, 7]

export interface Schedule {
  readonly finds: number
  readonly due_day: number | null
}

/** A find counts only if the move is new or due, so an answer that is sent twice counts once. */
export function afterRetry(before: Schedule | undefined, found: boolean, today: number): Schedule {
  if (!found) return scheduled(0, today)
  if (!before) return { finds: 1, due_day: null }
  const isDue = before.due_day !== null && before.due_day <= today
  return isDue ? scheduled(before.finds + 1, today) : before
}

function scheduled(finds: number, today: number): Schedule {
  const gap = GAPS[finds]
  return { finds, due_day: gap === undefined ? null : today + gap }
}

/** The reader's own day. No time zone is more than a day from UTC, though a device's clock may be. */
export function dayOf(date: string | undefined, now: number): number {
  const utc = Math.floor(now / DAY_MS)
  return date ? Math.min(Math.max(Date.parse(date) / DAY_MS, utc - 1), utc + 1) : utc
}

export function dateOf(day: number | null): string | null {
  return day === null ? null : new Date(day * DAY_MS).toISOString().slice(0, 10)
}
