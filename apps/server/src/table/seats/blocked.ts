import type { Seat } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import type { TableState } from '../model/state.ts'

/** The seats of those whom a viewer has blocked. */
export function blockedSeats({ table, blockers }: TableState, viewer: string | null): Seat[] {
  if (!blockers || !viewer) return []
  return table.chairs.flatMap(({ user }, seat) => (blockers[user ?? '']?.[viewer] ? seat : []))
}

/** A view without what those seats tell the table. */
export function withoutBlocked(view: View, state: TableState, viewer: string | null): View {
  const blocked = blockedSeats(state, viewer)
  if (blocked.length === 0) return view
  const players = view.players.map((player, seat) =>
    blocked.includes(seat) ? { ...player, signals: undefined, shownChoices: undefined } : player,
  )
  return { ...view, players }
}
