import { KEY_WAIT_MS, servedMs, type Outage } from '@nobunaga/protocol'
import { silentSince } from '../clocks/awaited.ts'
import type { TableEvent } from '../model/events.ts'
import { endKeys, isForfeited, isWaiting, keyFor } from './keys.ts'
import type { Command } from '../model/state.ts'
import { isRunning, type SecondKey, type Table } from '../model/table.ts'

/** What a table cannot know about a key's holder. */
export interface HolderPresence {
  /** When they were last seen, at the latest. */
  readonly seenAt: number
  /** The end of their latest holiday, or 0. */
  readonly awayUntil: number
  readonly outages: readonly Outage[]
}

/** Whether time alone can make a key work. Otherwise the table has to change first. */
export function canTurn(table: Table, { seat }: SecondKey): boolean {
  const chair = table.chairs[seat] ?? {}
  // A seat that was lent to the stand-in has kept no one waiting.
  if (chair.away) return isForfeited(chair)
  // Nor has anyone who keeps to an agreed clock.
  if (table.opened.moveSeconds) return Boolean(chair.misses)
  return silentSince(table, seat) !== undefined
}

/** How much longer a key must wait at least. `Infinity` where the table has to change first. */
export function waitLeft(
  table: Table,
  key: SecondKey,
  holder: HolderPresence,
  now: number,
): number {
  if (!canTurn(table, key)) return Infinity
  const left = (since: number): number => KEY_WAIT_MS - servedMs(since, holder.outages, now)
  const unseen = left(Math.max(holder.seenAt, holder.awayUntil))
  if (table.chairs[key.seat]?.away ?? table.opened.moveSeconds) return unseen
  return Math.max(unseen, left(silentSince(table, key.seat) ?? now))
}

/** Makes a waiting key work if its time has come, or ends it if its holder has been seen since. */
export const turnKey =
  (claim: string, holder: HolderPresence): Command =>
  ({ table }, { now }) => {
    const key = keyFor(table, claim)
    if (!key || !isWaiting(key) || !isRunning(table)) return {}
    if (holder.seenAt > (key.givenAt ?? 0))
      return { events: endKeys(table, 'returned', (one) => one === key) }
    const turned: TableEvent = { type: 'key-turned', claim }
    return waitLeft(table, key, holder, now) > 0 ? {} : { events: [turned] }
  }
