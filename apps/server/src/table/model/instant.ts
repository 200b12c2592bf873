import { DAY_MS } from '@nobunaga/protocol'

const KEPT_DAYS = 1000
const dates = new Map<number, string>()

/** The same as `toISOString`, which is slow for how often a move needs it. */
export function iso(ms: number): string {
  const day = Math.floor(Math.trunc(ms) / DAY_MS)
  const time = Math.trunc(ms) - day * DAY_MS
  const part = (unit: number, of: number, digits = 2): string =>
    String(Math.floor(time / unit) % of).padStart(digits, '0')
  return `${dateOf(day)}T${part(3_600_000, 24)}:${part(60_000, 60)}:${part(1000, 60)}.${part(1, 1000, 3)}Z`
}

function dateOf(day: number): string {
  let date = dates.get(day)
  if (date === undefined) {
    if (dates.size >= KEPT_DAYS) dates.clear()
    date = new Date(day * DAY_MS).toISOString().replace(/T.*/, '')
    dates.set(day, date)
  }
  return date
}

export function utcDate(ms: number): string {
  return dateOf(Math.floor(ms / DAY_MS))
}
