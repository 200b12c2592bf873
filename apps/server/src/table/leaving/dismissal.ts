import { silentSince } from '../clocks/awaited.ts'
import { withVote } from './cancel-request.ts'
import { availabilityOf } from '../clocks/deadlines.ts'
import type { Dismissed } from '../model/events.ts'
import { ALWAYS_AVAILABLE } from '../model/availability.ts'
import { withPart } from '../model/round.ts'
import { seatsOf, type Chair, type Table } from '../model/table.ts'

/** The seats stay the player's in the result. Nothing that they chose or set acts any longer. */
export function dismissal(table: Table, { user, invite }: Dismissed, at: number): Partial<Table> {
  const { opened, play } = table
  const title = opened.by === user ? undefined : opened.title
  const dismiss = (chair: Chair, seat: number): Chair => ({
    ...chair,
    away: chair.away === 'erased' ? 'erased' : 'own',
    silentSince: silentSince(table, seat) ?? at,
    dismissed: true,
  })
  return {
    opened: invite ? { ...opened, invite, title } : opened,
    dismissals: [...table.dismissals, user],
    chairs: table.chairs.map((chair, seat) => (chair.user === user ? dismiss(chair, seat) : chair)),
    availability: new Map(table.availability).set(user, {
      ...ALWAYS_AVAILABLE,
      changes: availabilityOf(table, user).changes,
    }),
    ...(table.cancelVotes.includes(user) && withVote(table, user, false, at)),
    play: play && {
      ...play,
      round: seatsOf(table, user).reduce(
        (round, seat) => withPart(round, seat, { seal: undefined, signals: undefined }),
        play.round,
      ),
    },
  }
}

/** The stand-in plays on until the player takes the seat back. */
export function readmission({ chairs }: Table, user: string): Partial<Table> {
  return {
    chairs: chairs.map((chair) =>
      chair.user === user ? { ...chair, dismissed: undefined } : chair,
    ),
  }
}
