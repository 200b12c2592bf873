import { Refusal } from '@nobunaga/protocol'
import type { Sitter, TableEvent } from '../model/events.ts'
import { requireOpen, requireWelcome } from './seating.ts'
import type { Command, TableState } from '../model/state.ts'
import { byArrival, requireSeat, seatOf, type Table } from '../model/table.ts'

/** Names the game that follows, unless another player has named one since `replaces` was read. */
export const nameRematch =
  (user: string, game: string, replaces: string | null): Command =>
  ({ table }) => {
    requireSeat(table, user)
    if (table.opened.imported) throw new Refusal('table-closed', 'An imported game has no rematch.')
    if (table.endedAt === null) throw new Refusal('not-over', 'This game is not over yet.')
    return table.rematch === replaces ? { events: [{ type: 'rematch-opened', game }] } : {}
  }

/** Seats a player of the game before, with the guests who shared their device. */
export const joinRematch =
  (user: string, before: TableState): Command =>
  ({ table, guests }) => {
    if (seatOf(table, user) !== null) return {}
    requireWelcome(table, user)
    requireOpen(table)
    const names = guestsOf(before, user).slice(0, table.opened.seats - table.chairs.length - 1)
    const seated = names.map((_, n): TableEvent => ({
      type: 'seated',
      user,
      guest: guests.length + n,
    }))
    return { events: [{ type: 'seated', user }, ...seated], guests: [...guests, ...names] }
  }

export function guestsOf({ table, guests }: TableState, user: string): (string | null)[] {
  return byArrival(table).flatMap(([, chair]) =>
    chair.user === user && chair.guest !== undefined ? [guests[chair.guest] ?? null] : [],
  )
}

export function botsOf(table: Table): Sitter[] {
  return byArrival(table).flatMap(([, { bot }]) => (bot ? [{ bot }] : []))
}
