import type { Seat } from '@nobunaga/engine'
import type { GameNews } from '../base/jobs/kinds.ts'
import { awaitedSeats, holidayAt, type Awaited } from '../table/clocks/awaited.ts'
import { withoutLapsed } from '../table/leaving/cancel-request.ts'
import { isForfeited, isHeld } from '../table/seats/keys.ts'
import {
  isDismissed,
  isRunning,
  moveCount,
  seatsOf,
  usersAt,
  type Table,
} from '../table/model/table.ts'
import { isInvitationOpen } from './invitation.ts'
import { schedule } from './schedule.ts'
import { isBeginning } from './story.ts'

export interface Facts {
  readonly table: Table
  readonly now: number
  /** The accounts for whose seats a claim waits. */
  readonly claimed: readonly string[]
}

/** Asked before each try, as a delivery can wait for a day. `user` is `null` for the table. */
export function isStillTrue(news: GameNews, user: string | null, facts: Facts): boolean {
  const { table, now, claimed } = facts
  const seated = user === null || usersAt(table).includes(user)
  if (news.kind === 'removed') return !seated
  if (news.kind === 'invitation') return isInvitationOpen(news, user, table)
  if (!seated) return false

  const isReader = (seat: Seat): boolean => user === null || table.chairs[seat]?.user === user
  switch (news.kind) {
    case 'result':
    case 'cancelled':
      return true
    case 'declined':
      return table.status === 'open' && table.invitations.some(({ ended }) => ended === 'declined')
    case 'claim':
      return claimed.includes(news.holder)
    case 'key':
      return isRunning(table) && table.keys.some((key) => isHeld(key) && isReader(key.seat))
    case 'cancel-request': {
      const askers = cancelAskers(table, now)
      return (
        askers.length > 0 &&
        !isDismissed(table, user ?? '') &&
        !askers.some((asker) => asker === user)
      )
    }
    case 'stand-in':
      return takenSeats(table, user).length > 0
    case 'start':
      return isRunning(table) && isBeginning(table) && moveCount(table) === news.move
    case 'turn':
      return remindable(table).some(
        (awaited) => isReader(awaited.seat) && awaited.askedAfter <= news.move,
      )
    case 'deadline':
      // A clock can be restarted, or run out, with no move made.
      return (
        isStillTrue({ ...news, kind: 'turn' }, user, facts) &&
        schedule(table, now, 0).due.some(
          ({ kind, seat }) => kind === 'deadline' && isReader(seat) && !holidayAt(table, seat),
        )
      )
  }
}

/** The awaited people, but for those on holiday, whom no notice urges. */
export function remindable(table: Table): Awaited[] {
  return awaitedSeats(table).filter(({ user, seat }) => user && !holidayAt(table, seat))
}

export function cancelAskers(table: Table, now: number): readonly string[] {
  return isRunning(table) ? withoutLapsed(table, now).cancelVotes : []
}

/** The seats that the stand-in has without their player's leave. */
export function takenSeats(table: Table, user: string | null): Seat[] {
  if (!isRunning(table)) return []
  return seatsOf(table, user).filter((seat) => isForfeited(table.chairs[seat] ?? {}))
}
