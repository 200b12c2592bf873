import { isByPlayer } from '@nobunaga/engine'
import type { TableEvent } from '../../table/model/events.ts'
import type { Command } from '../../table/model/state.ts'
import { isRunning, seatsOf, staysAway, usersAt, type Table } from '../../table/model/table.ts'

/**
 * Gives the stand-in the seat of a player who is out of the season, until they take it back. A game
 * whose players are all `out` would never end, and is cancelled.
 */
export const dropOut =
  (user: string, out: readonly string[]): Command =>
  ({ table }) => {
    if (!isRunning(table)) return {}
    const isDeserted = table.chairs.every(
      (chair) => chair.user === user || (staysAway(chair) && out.includes(chair.user ?? '')),
    )
    if (isDeserted) return { events: [{ type: 'cancelled' }] }
    const events = seatsOf(table, user)
      .filter((seat) => !staysAway(table.chairs[seat]))
      .map((seat): TableEvent => ({ type: 'handed-over', seat, why: 'own' }))
    return { events }
  }

/** Whoever has begun a game may want to finish it, and keeps their seat. */
export const sitOut =
  (user: string, out: readonly string[]): Command =>
  (state, moment) =>
    hasChosen(state.table, user) ? {} : dropOut(user, out)(state, moment)

export const cancelUntouched: Command = ({ table }) =>
  isRunning(table) && !usersAt(table).some((user) => hasChosen(table, user))
    ? { events: [{ type: 'cancelled' }] }
    : {}

function hasChosen(table: Table, user: string): boolean {
  const { moves = [], round } = table.play ?? {}
  return seatsOf(table, user).some(
    (seat) =>
      round?.parts[seat]?.seal ?? moves.some(({ move }) => move.seat === seat && isByPlayer(move)),
  )
}
