import { KEY_WAIT_MS, servedMs, type KeyWait, type Outage } from '@nobunaga/protocol'
import { awaitedSeats, silentSince } from '../clocks/awaited.ts'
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

export interface Wait {
  readonly for: KeyWait
  /** How much longer, at the least. */
  readonly ms: number
}

/** What keeps a key from working for longest. */
export function waitOf(table: Table, key: SecondKey, holder: HolderPresence, now: number): Wait {
  const left = (since: number): number => KEY_WAIT_MS - servedMs(since, holder.outages, now)
  const unseen: Wait = {
    for: holder.awayUntil > holder.seenAt ? 'holiday' : 'absence',
    ms: left(Math.max(holder.seenAt, holder.awayUntil)),
  }
  if (!canTurn(table, key)) {
    const change = awaitedChange(table, key, now)
    return { for: change.for, ms: Math.max(change.ms, unseen.ms) }
  }
  if (table.chairs[key.seat]?.away ?? table.opened.moveSeconds) return unseen
  const ms = left(silentSince(table, key.seat) ?? now)
  return ms > unseen.ms ? { for: 'silence', ms } : unseen
}

function awaitedChange(table: Table, { seat }: SecondKey, now: number): Wait {
  const { away } = table.chairs[seat] ?? {}
  if (away) return { for: away === 'holiday' ? 'holiday' : 'stand-in', ms: 0 }
  if (!table.opened.moveSeconds) return { for: 'turn', ms: KEY_WAIT_MS }
  const { deadline = now } = awaitedSeats(table).find((one) => one.seat === seat) ?? {}
  return { for: 'deadline', ms: deadline - now }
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
    const isDue = canTurn(table, key) && waitOf(table, key, holder, now).ms <= 0
    return isDue ? { events: [turned] } : {}
  }
