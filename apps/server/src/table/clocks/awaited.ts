import type { Seat } from '@nobunaga/engine'
import { GRACE_SECONDS, isSilent, type BotLevel, type Outage } from '@nobunaga/protocol'
import { clockEnd, ownDeadline, availabilityOf, roundEnd } from './deadlines.ts'
import { iso } from '../model/instant.ts'
import type { Leave } from '../model/availability.ts'
import { candidatesAt } from '../model/round.ts'
import {
  isGone,
  isPaused,
  isRunning,
  seatsOf,
  turnOf,
  type Play,
  type Table,
} from '../model/table.ts'

export const STAND_IN: BotLevel = 'normal'

/** A seat that a game waits for. Either `user` chooses for it, or `bot` does so at once. */
export interface Awaited {
  readonly seat: Seat
  readonly since: number
  /** After how many moves the choice was put to its player. */
  readonly askedAfter: number
  readonly user?: string
  readonly bot?: BotLevel
  /** From then on, the stand-in moves for the user at their turn. */
  readonly deadline?: number
}

type Running = Table & { play: Play }

/**
 * Who must act, and by when, the seat to move first. Bots, clocks, the inbox, views and notices
 * all go by this, and none takes it that there is only one, or that deadlines only get later.
 */
export function awaitedSeats(table: Table): Awaited[] {
  const turn = turnOf(table)
  if (turn === null || !isRunning(table)) return []
  if (table.opened.pace !== 'rounds') return atTurn(table, turn)
  const others = [...table.chairs.keys()].filter(
    (seat) => seat !== turn && isAskedAhead(table, seat),
  )
  return [
    ...atTurn(table, turn),
    ...others
      .filter((seat) => candidatesAt(table.play.game, seat).length > 0)
      .map((seat) => inRound(table, seat)),
  ]
}

function atTurn(table: Running, seat: Seat): Awaited[] {
  const { turnSince: since, clockSince, moves, round } = table.play
  const { user, bot, away } = table.chairs[seat] ?? {}
  const { moveSeconds } = table.opened
  const askedAfter = moves.length
  const { seal, actedAt } = round.parts[seat] ?? {}

  // Each move asks this several times, and V8 is slow to add fields after a spread.
  if (isPaused(table))
    return user && !isGone(table.chairs[seat]) ? [{ seat, since, askedAfter, user }] : []
  if (bot ?? away ?? seal?.standIn) return [{ seat, since, askedAfter, bot: bot ?? STAND_IN }]
  if (!isAskedAhead(table, seat)) {
    const deadline = ownDeadline(table, seat, clockEnd(table, seat, clockSince))
    return [{ seat, since, askedAfter, user, deadline }]
  }

  // A program, or someone watching, can still move when the round's time is up.
  const grace = moveSeconds && clockSince + Math.min(moveSeconds, GRACE_SECONDS) * 1000
  const asked = inRound(table, seat)
  const deadline = ownDeadline(table, seat, grace && Math.max(grace, roundEnd(table) ?? 0))
  return [{ ...asked, ...(actedAt !== undefined && { since, askedAfter }), deadline }]
}

/** Whether a seat is on the round's clock. Those who share a device choose as it is passed round. */
function isAskedAhead(table: Running, seat: Seat): boolean {
  if (table.opened.pace !== 'rounds' || table.play.round.parts[seat]?.seal) return false
  const { user, away } = table.chairs[seat] ?? {}
  return user !== undefined && !away && seatsOf(table, user).length === 1
}

function inRound(table: Running, seat: Seat): Awaited {
  const { since, moveCount, parts } = table.play.round
  const user = table.chairs[seat]?.user
  const deadline = ownDeadline(table, seat, roundEnd(table))
  return { seat, user, since: parts[seat]?.actedAt ?? since, askedAfter: moveCount, deadline }
}

/** Of the awaited seats, the one whose turn it is: no other can be moved for. */
export function awaitedMover(table: Table): Awaited | undefined {
  const turn = turnOf(table)
  return turn !== null && isRunning(table) ? atTurn(table, turn)[0] : undefined
}

export function isAwaited(table: Table, user: string): boolean {
  return awaitedSeats(table).some((awaited) => awaited.user === user)
}

export function isOverdue(table: Table, now: number): boolean {
  return (awaitedMover(table)?.deadline ?? Infinity) <= now
}

export function silentSince(
  table: Table,
  seat: Seat,
  awaited = awaitedSeats(table),
): number | undefined {
  const chair = table.chairs[seat]
  if (!isRunning(table) || !chair?.user) return undefined
  const since = chair.silentSince ?? awaited.find((one) => one.seat === seat)?.since
  const { wait, holiday } = availabilityOf(table, chair.user)
  const back = chair.away === 'holiday' ? holiday?.until : wait?.until
  // Whoever has a second key gets as long to move as the seat's holder had.
  const key = table.keys.find((one) => one.seat === seat && one.turnedAt && !one.ended)
  return since && Math.max(since, back ?? 0, key?.turnedAt ?? 0)
}

/** A seat's holiday, unless its player has taken the seat back from the stand-in, or is gone. */
export function holidayAt(table: Table, seat: Seat): Leave | undefined {
  const { user, away } = table.chairs[seat] ?? {}
  const { holiday } = availabilityOf(table, user)
  if (!holiday || !isRunning(table) || away === 'erased') return undefined
  if (away) return { until: holiday.until }
  return holiday.waitsUntil ? holiday : undefined
}

export function isSeatSilent(
  table: Table,
  seat: Seat,
  outages: readonly Outage[],
  now: number,
): boolean {
  const since = silentSince(table, seat)
  if (since === undefined) return false
  const player = { ...table.chairs[seat], silentSince: iso(since) }
  return isSilent(player, table.opened.moveSeconds, outages, now)
}
