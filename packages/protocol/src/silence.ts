import { DAY_MS } from './time.ts'
import { SILENCE_MS } from './limits.ts'
import type { Outage } from './site.ts'
import type { Occupant } from './view.ts'

/** How long a table waits for a player before it may go on without them. */
export function silenceMs(moveSeconds: number | null | undefined): number {
  return Math.max(SILENCE_MS, (moveSeconds ?? 0) * 1000)
}

/** How long a request to cancel stands: until a day after those who ignore it may fall silent. */
export function cancelRequestMs(moveSeconds: number | null | undefined): number {
  return silenceMs(moveSeconds) + DAY_MS
}

/**
 * Whether the others may go on without a player. The server and the app both go by this.
 * Whoever keeps to an agreed clock is not silent, and time when no server ran does not count.
 */
export function isSilent(
  { silentSince, misses, away }: Pick<Occupant, 'silentSince' | 'misses' | 'away'>,
  moveSeconds: number | null | undefined,
  outages: readonly Outage[],
  now: number,
): boolean {
  if (!silentSince || (moveSeconds && !misses && !away)) return false
  return servedMs(Date.parse(silentSince), outages, now) >= silenceMs(moveSeconds)
}

/** For how long a server has run since then. */
export function servedMs(since: number, outages: readonly Outage[], now: number): number {
  const lost = outages.reduce(
    (sum, { from, until }) =>
      sum + Math.max(0, Math.min(Date.parse(until), now) - Math.max(Date.parse(from), since)),
    0,
  )
  return now - since - lost
}
