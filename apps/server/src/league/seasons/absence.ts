import { DAY_MS, LIMITS } from '@nobunaga/protocol'
import { retimed, type TotalTime } from '../../table/model/availability.ts'
import type { Entrant } from './store.ts'

export function backAt({ awayUntil }: Entrant): number {
  return awayUntil?.getTime() ?? 0
}

/** All of a player's holidays in a season, the present one to its end. */
export function absenceOf(entrant: Entrant, now: number): TotalTime | undefined {
  return retimed(entrant.absence ?? undefined, backAt(entrant), now)
}

/** Whether games are kept for them. Moving a holiday on, or taking another, gains no time. */
export function isWaitedFor(entrant: Entrant, now: number): boolean {
  const { ms = 0 } = absenceOf(entrant, now) ?? {}
  return backAt(entrant) <= now || ms <= LIMITS.seasonWaitDays * DAY_MS
}
