import { silenceMs, SILENCE_MS } from '@nobunaga/protocol'
import type { Language } from '@nobunaga/words'

export const HOUR = 3600
export const DAY = 24 * HOUR

function amount(value: number, unit: string, language: Language): string {
  return new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' }).format(value)
}

/** A clock's length, exactly: "90 seconds", "24 hours", "3 days". */
export function duration(seconds: number, language: Language): string {
  if (seconds > DAY && seconds % DAY === 0) return amount(seconds / DAY, 'day', language)
  if (seconds % HOUR === 0) return amount(seconds / HOUR, 'hour', language)
  if (seconds % 60 === 0) return amount(seconds / 60, 'minute', language)
  return amount(seconds, 'second', language)
}

/** How long a table with this clock waits for a silent player: "48 hours", "7 days". */
export function silence(moveSeconds: number | null, language: Language): string {
  const ms = silenceMs(moveSeconds)
  return ms > SILENCE_MS
    ? duration(ms / 1000, language)
    : amount(ms / 1000 / HOUR, 'hour', language)
}

/** What is left of a clock. It rounds down, so that it never promises more than there is. */
export function countdown(ms: number, language: Language): string {
  const seconds = Math.max(0, Math.floor(ms / 1000))
  if (seconds < 600) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
  const step = seconds >= 2 * DAY ? DAY : seconds >= 2 * HOUR ? HOUR : 60
  return duration(seconds - (seconds % step), language)
}
