import { isStandard, OPTION_NAMES, resolveRules } from '@nobunaga/engine'
import { MAX_LIVE_SECONDS, MAX_MOVE_SECONDS, MIN_MOVE_SECONDS } from '@nobunaga/protocol'
import { MIN_QUIET_CLOCK_SECONDS, SPEEDS, type Speed } from '@nobunaga/protocol'
import type { TableEvent } from '../model/events.ts'
import type { Command } from '../model/state.ts'
import { usersAt, type Table } from '../model/table.ts'
import { freeSeats, heldSeats } from './held.ts'

/** The clocks of each speed, in seconds. */
export const CLOCKS: Readonly<Record<Speed, { least: number; most: number }>> = {
  live: { least: MIN_MOVE_SECONDS, most: MAX_LIVE_SECONDS },
  days: { least: MIN_QUIET_CLOCK_SECONDS, most: MAX_MOVE_SECONDS },
}

export function speedOf({ opened: { moveSeconds = 0 } }: Table): Speed | undefined {
  return SPEEDS.find((one) => moveSeconds >= CLOCKS[one].least && moveSeconds <= CLOCKS[one].most)
}

export function matchedAt(table: Table): string[] {
  return usersAt(table).filter((user) => table.seatings[user]?.matched)
}

/** A live table to which someone was matched starts only with everyone present. */
export function needsPresence(table: Table): boolean {
  return speedOf(table) === 'live' && matchedAt(table).length > 0
}

/** Open hands show only what anyone could count, so they are as standard as hidden ones. */
export function isMatchable(table: Table, speed: Speed): boolean {
  const { rules, fork } = table.opened
  const usual = resolveRules({ hands: rules.hands })
  const isUsual = OPTION_NAMES.every((name) => rules[name] === usual[name])
  return table.listed && !fork && speedOf(table) === speed && isUsual && isStandard(rules.cards)
}

/** Whether a player, who is to meet none of `avoided`, can be sent to a table. */
export function hasPlaceFor(table: Table, user: string, avoided: readonly string[]): boolean {
  if (table.status !== 'open' || !table.listed || table.removed.includes(user)) return false
  const people = [...usersAt(table), ...heldSeats(table).map((held) => held.user)]
  return freeSeats(table) > 0 && !people.some((one) => avoided.includes(one))
}

/** It does nothing where the place has gone. */
export const joinMatched =
  (user: string, avoided: readonly string[]): Command =>
  ({ table }) =>
    !usersAt(table).includes(user) && hasPlaceFor(table, user, avoided)
      ? { events: [{ type: 'seated', user, matched: true }] }
      : {}

/** Frees the seats of several players. A table that they leave empty is closed. */
export function withoutAbsent(table: Table, absent: readonly string[]): TableEvent[] {
  if (usersAt(table).every((user) => absent.includes(user))) return [{ type: 'cancelled' }]
  return table.chairs
    .flatMap(({ user = '' }, seat): TableEvent[] =>
      absent.includes(user) ? [{ type: 'unseated', seat }] : [],
    )
    .toReversed()
}
