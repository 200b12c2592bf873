import { MAX_MOVE_SECONDS, type Status } from '@nobunaga/protocol'
import type { Outcome, Membership } from '../../base/db/schema.ts'
import { awaitedSeats } from '../../table/clocks/awaited.ts'
import { roundDeadline } from '../../table/clocks/deadlines.ts'
import { invitationOf } from '../../table/seats/held.ts'
import { countsFor, isMostlyStandIn, isWonTogether, rungClimbed } from '../../table/counted.ts'
import { isCompared } from '../../table/model/deal.ts'
import { iso } from '../../table/model/instant.ts'
import { keyOf, keyTo } from '../../table/seats/keys.ts'
import { ownSeat, usersAt, type Table } from '../../table/model/table.ts'

/** The read models, as functions of a table. Instants are ISO strings. */
export interface GameRow {
  readonly version: number
  readonly status: Status
  readonly in_lobby: boolean
  readonly turn_user: string | null
  readonly also_awaited: readonly string[] | null
  readonly due_at: string | null
  readonly opened_at: string
  readonly ended_at: string | null
  readonly group_id: string | null
  readonly beaten: number | null
}

export interface PlayerRow {
  readonly user_id: string
  readonly standing: Membership
  readonly ended_at: string | null
  readonly size: number
  readonly outcome: Outcome | null
  readonly margin: number | null
  readonly invited_by: string | null
  readonly uncounted: true | null
  readonly stand_in: true | null
  readonly rivals: true | null
  readonly rung: number | null
  readonly deal_id: string | null
  readonly compared: true | null
  readonly trial_at: string | null
}

/** A game without a clock sorts after every deadline, the longest wait first. */
const NO_CLOCK_MS = 100 * MAX_MOVE_SECONDS * 1000

export function gameRow(table: Table): GameRow {
  const { version, status, openedAt, endedAt, play } = table
  const people = awaitedSeats(table).filter(({ user }) => user)
  const [first, ...others] = people
  const alsoAwaited = [
    ...others.flatMap(({ user }) => user ?? []),
    ...people.flatMap(({ seat }) => keyTo(table, seat)?.user ?? []),
  ]
  const due =
    roundDeadline(table) ??
    first?.deadline ??
    (first?.since ?? play?.turnSince ?? openedAt) + NO_CLOCK_MS
  return {
    version,
    status,
    in_lobby: status === 'open' && table.listed,
    turn_user: first?.user ?? null,
    also_awaited: alsoAwaited.length > 0 ? alsoAwaited : null,
    due_at: endedAt === null ? iso(due) : null,
    opened_at: iso(openedAt),
    ended_at: endedAt === null ? null : iso(endedAt),
    group_id: table.opened.group ?? null,
    beaten: table.opened.group && isWonTogether(table) ? table.opened.rules.headStart : null,
  }
}

export function playerRows(table: Table): PlayerRow[] {
  const size = table.play?.setup.players ?? table.opened.seats
  const apart = {
    size,
    ended_at: null,
    outcome: null,
    margin: null,
    invited_by: null,
    uncounted: null,
    stand_in: null,
    rivals: null,
    rung: null,
    deal_id: table.opened.deal?.id ?? null,
    compared: null,
    trial_at: table.opened.trial ? iso(table.openedAt) : null,
  }
  const seated = usersAt(table)
  const ended_at = table.endedAt === null ? null : iso(table.endedAt)
  const asked = table.invitations.map(({ user }) => user)
  const importer = table.opened.imported ? [table.opened.by] : []
  const keyed = table.keys.flatMap(({ user, turnedAt }) => (turnedAt === undefined ? [] : user))
  return [...new Set([...seated, ...table.former, ...asked, ...importer, ...keyed])].map(
    (user_id) =>
      seated.includes(user_id)
        ? { ...apart, user_id, standing: table.status, ended_at, ...outcomeFor(table, user_id) }
        : importer.includes(user_id)
          ? { ...apart, user_id, standing: 'imported', ended_at: iso(table.openedAt) }
          : {
              ...apart,
              user_id,
              standing: keyOf(table, user_id) ? 'key' : 'left',
              ...heldFor(table, user_id),
            },
  )
}

function heldFor(table: Table, user: string): Partial<PlayerRow> | undefined {
  const held = invitationOf(table, user)
  return held && { standing: 'invited', ended_at: iso(held.at), invited_by: held.by }
}

function outcomeFor(table: Table, user: string): Partial<PlayerRow> {
  if (!table.result) return {}
  const { scores, nobunaga, winners } = table.result
  const seat = ownSeat(table, user) ?? 0
  const outcome = winners.includes(seat) ? 'won' : winners.length > 0 ? 'lost' : 'nobunaga'
  return {
    outcome,
    margin: (scores[seat] ?? 0) - nobunaga,
    uncounted: countsFor(table, user) ? null : true,
    stand_in: table.opened.season && isMostlyStandIn(table, seat) ? true : null,
    rivals: table.opened.rules.victory === 'top-general' ? true : null,
    rung: rungClimbed(table),
    compared: isCompared(table) || null,
  }
}
