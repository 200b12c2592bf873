import { LIMITS } from '@nobunaga/protocol'
import type { TableEvent } from '../model/events.ts'
import { invitationOf, withdrawnBy } from '../seats/held.ts'
import { leaving } from '../seats/seating.ts'
import type { Command } from '../model/state.ts'
import {
  hostOf,
  isDismissed,
  isGone,
  isRunning,
  seatsOf,
  usersAt,
  type Table,
} from '../model/table.ts'

/** `left` is of the table's group. `expelled` is removed from that group, or banned. */
export type Going = 'left' | 'expelled' | 'erased'

/** Where a player stands, as far as one table cares. */
export interface Whereabouts {
  readonly going: Going | null
  /** Of the table's group, if it has one. */
  readonly members?: readonly string[]
  /** Those who have blocked the player. */
  readonly blockers: readonly string[]
  /** Replaces the table's own, if someone who is expelled knows that. */
  readonly invite: string
}

/** Takes from a player whatever hold they should no longer have. Done again, it does nothing. */
export const depart =
  (user: string, whereabouts: Whereabouts): Command =>
  ({ table }) => {
    if (table.status === 'open') return { events: atOpenTable(table, user, whereabouts) }
    return isRunning(table) ? { events: inGame(table, user, whereabouts) } : {}
  }

/** Takes a game off its group's page and webhook. Its players play on. */
export const ungroup: Command = ({ table }) =>
  isRunning(table) && table.opened.group && !table.opened.season
    ? { events: [{ type: 'ungrouped' }] }
    : {}

function atOpenTable(table: Table, user: string, whereabouts: Whereabouts): TableEvent[] {
  const { going, members, blockers } = whereabouts
  const invitation = invitationOf(table, user)
  const uninvited: TableEvent[] = invitation ? [{ type: 'uninvited', user }] : []
  if (!going && seatsOf(table, user).length > 0 && blockers.includes(hostOf(table) ?? ''))
    return [...withdrawnBy(table, user), ...leaving(table, user, true)]
  if (!going) return invitation && blockers.includes(invitation.by) ? uninvited : []

  const staying = usersAt(table).filter((other) => other !== user)
  if (!staying.some((other) => members?.includes(other) ?? true))
    return [{ type: 'cancelled', by: user }]
  return [
    ...uninvited,
    ...withdrawnBy(table, user),
    ...(seatsOf(table, user).length > 0 ? leaving(table, user) : []),
    ...lockOut(table, user, whereabouts),
  ]
}

/** Whoever has sat at a table knows its link, though they have no seat now. */
function lockOut(table: Table, user: string, { going, invite }: Whereabouts): TableEvent[] {
  const knowsInvite = table.sitters.includes(user) && !table.dismissals.includes(user)
  return going === 'expelled' && knowsInvite ? [{ type: 'dismissed', user, invite }] : []
}

function inGame(table: Table, user: string, whereabouts: Whereabouts): TableEvent[] {
  const { going, invite } = whereabouts
  const { group, season } = table.opened
  const seats = seatsOf(table, user)
  // Whoever leaves a group may finish a game with friends, but not one that a season waits for.
  if (!going || (going === 'left' && !season)) return readmission(table, user)
  if (seats.length === 0) return lockOut(table, user, whereabouts)

  const events = seats
    .filter((seat) => going === 'erased' && table.chairs[seat]?.away !== 'erased')
    .map((seat): TableEvent => ({ type: 'handed-over', seat, why: 'erased' }))
  if (!isDismissed(table, user))
    events.push({ type: 'dismissed', user, ...(going === 'expelled' && { invite }) })
  const deserted = table.chairs.every(
    (chair) => !chair.user || chair.user === user || isGone(chair),
  )
  // A ban can be lifted, and outside a group a paused game is in no one's way.
  if (deserted && (group || going === 'erased')) events.push({ type: 'cancelled' })
  return events
}

/** Counted, so that leaving and joining again cannot make a stream grow for ever. */
function readmission(table: Table, user: string): TableEvent[] {
  const times = table.dismissals.filter((dismissed) => dismissed === user).length
  return isDismissed(table, user) && times <= LIMITS.repeatsAGame
    ? [{ type: 'readmitted', user }]
    : []
}
