import {
  causedBy,
  hasCause,
  bareMove,
  isLegal,
  legalMoves,
  moveKey,
  sameMove,
  type Move,
} from '@nobunaga/engine'
import { MISSES_UNTIL_AWAY, Refusal } from '@nobunaga/protocol'
import { awaitedMover, isOverdue } from '../clocks/awaited.ts'
import type { TableEvent } from '../model/events.ts'
import { endKeysTo, playedSeats, requirePlayedSeat } from '../seats/keys.ts'
import type { Command } from '../model/state.ts'
import {
  chairToMove,
  moveCount,
  turnOf,
  type Table,
  missesAfter,
  returning,
} from '../model/table.ts'

export const makeMove =
  (user: string, version: number, move: Move): Command =>
  ({ table }) => {
    if (isRetry(table, user, version, move)) return {}
    requirePlayedSeat(table, user)
    requireCurrent(table, version)

    const seat = turnOf(table)
    if (!table.play || seat === null)
      throw new Refusal('not-your-turn', `No one is to move, as the game is ${table.status}.`)
    if (!playedSeats(table, user).includes(seat))
      throw new Refusal('not-your-turn', `Seat ${seat} is to move.`)
    const { game } = table.play
    if (!isLegal(game, move)) {
      const legal = legalMoves(game).map(moveKey).join(', ')
      throw new Refusal('illegal-move', `${moveKey(move)} is not legal here. Legal: ${legal}.`)
    }
    const back = [...endKeysTo(table, user), ...returning(table, user, seat)]
    return { events: [...back, { seat, ...bareMove(move) }] }
  }

/** A version is old only if the game has started, or a move has been stored, since. */
export function requireCurrent(table: Table, version: number): void {
  const oldest = table.play?.moves.at(-1)?.version ?? table.play?.startVersion ?? 1
  if (version > table.version || version < 1)
    throw new Refusal('old-version', `The game has no version ${version}.`)
  if (version < oldest)
    throw new Refusal('old-version', `The game has moved on since version ${version}.`)
}

function isRetry(
  { play, chairs, keys }: Table,
  user: string,
  version: number,
  move: Move,
): boolean {
  if (!play || version < play.startVersion) return false
  const stored = play.moves.find((played) => played.version > version)?.move
  if (!stored || !hasCause(stored, 'hand') || !sameMove(stored, move)) return false
  // The move may have ended the game, and the key with it.
  const byKey = keys.some(
    (key) => key.user === user && key.seat === stored.seat && key.moves && !key.ended,
  )
  return byKey || chairs[stored.seat]?.user === user
}

/** Stores what a bot chose after `after` moves, unless the game has stopped waiting for it. */
export const makeBotMove =
  (after: number, move: Move): Command =>
  ({ table }, { now }) => {
    const seat = turnOf(table)
    const chair = chairToMove(table)
    if (seat === null || !chair || moveCount(table) !== after) return {}
    if (!awaitedMover(table)?.bot && !isOverdue(table, now)) return {}

    const chosen = { seat, ...bareMove(move) }
    if (chair.bot) return { events: [{ ...chosen, ...causedBy('bot') }] }
    if (table.play?.round.parts[seat]?.seal?.standIn)
      return { events: [{ ...chosen, ...causedBy('standIn') }] }
    const moved: TableEvent = { ...chosen, ...causedBy('clock') }
    const lastMiss = !chair.away && missesAfter(table, seat) === MISSES_UNTIL_AWAY
    return { events: lastMiss ? [moved, { type: 'handed-over', seat, why: 'missed' }] : [moved] }
  }

/** A deadline that fell before `awakeSince`, when no server ran, is no one's fault. */
export const restartLostDeadline =
  (awakeSince: number): Command =>
  ({ table }) =>
    isOverdue(table, awakeSince) ? { events: [{ type: 'clock-restarted' }] } : {}
