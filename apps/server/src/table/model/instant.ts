import { DAY_MS } from '@nobunaga/protocol'

const THREE_DIGITS = Array.from({ length: 1000 }, (_, n) => String(n).padStart(3, '0'))
const TWO_DIGITS = THREE_DIGITS.slice(0, 60).map((digits) => digits.slice(1))
const KEPT_DAYS = 1000
const dates = new Map<number, string>()

/** The same as `toISOString`, which is slow for how often a move needs it. */
export function iso(ms: number): string {
  const day = Math.floor(Math.trunc(ms) / DAY_MS)
  const time = Math.trunc(ms) - day * DAY_MS
  const part = (unit: number): string => TWO_DIGITS[Math.floor(time / unit) % 60] as string
  return `${dateOf(day)}T${part(3_600_000)}:${part(60_000)}:${part(1000)}.${THREE_DIGITS[time % 1000]}Z`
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
