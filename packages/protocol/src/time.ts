export const DAY_MS = 24 * 3600 * 1000

const HOUR_MS = 3600 * 1000

/** When a date begins in the first time zone, at UTC+14. */
export function dayStart(date: string): number {
  return Date.parse(date) - 14 * HOUR_MS
}

/** When a date is over in the last time zone, at UTC−12. */
export function dayEnd(date: string): number {
  return Date.parse(date) + DAY_MS + 12 * HOUR_MS
}
