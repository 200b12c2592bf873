import type { Planner } from '../play/games/change.ts'
import { awaitedSeats } from '../table/clocks/awaited.ts'
import { availabilityOf } from '../table/clocks/deadlines.ts'
import { moveCount } from '../table/model/table.ts'

/** Whoever is back from a holiday is told of a turn that came so long ago that its notice is past. */
export function planWelcome(delayMs: number): Planner {
  return ({ before, after: { table }, events, now }) =>
    events.flatMap((event) => {
      if (event.type !== 'holiday-ended' || !before) return []
      const waited = awaitedSeats(before.table).some(
        ({ user, since }) => user === event.user && since + delayMs <= now,
      )
      if (!waited) return []
      const news = { kind: 'turn', game: table.id, move: moveCount(table) } as const
      const key = `${table.id} turn ${event.user}`
      // Whoever ends it by hand is looking at their games, and wants no push or mail from each.
      const { holiday } = availabilityOf(before.table, event.user)
      const only = holiday && holiday.until > now ? 'webhook' : undefined
      return { kind: 'tell', key, dueAt: now + delayMs, payload: { news, to: event.user, only } }
    })
}
