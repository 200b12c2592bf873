import type { Position, Seat } from '@nobunaga/engine'
import { Refusal, type NewOrder, type StandingOrder } from '@nobunaga/protocol'
import { requireCurrent } from './moves.ts'
import type { Command, Orders, TableState } from '../model/state.ts'
import { requireRunning, requireSeat, seatsOf, type Table } from '../model/table.ts'

export const giveOrder =
  (user: string, { moves, until, version, seat: named }: NewOrder): Command =>
  ({ table, orders }) => {
    const seat = orderSeat(table, user, named)
    const { game } = requireRunning(table)
    if (version !== undefined) requireCurrent(table, version)
    if (moves.length === 0) return { orders: without(orders, [seat]) }
    return { orders: { ...orders, [seat]: { moves, until, phase: phaseOf(game) } } }
  }

export function orderOf({ table, orders }: TableState, user: string, named?: Seat): StandingOrder {
  const order = orders[orderSeat(table, user, named)]
  return { moves: order?.moves ?? [], until: order?.until ?? null }
}

function orderSeat(table: Table, user: string, named: Seat | undefined): Seat {
  const own = requireSeat(table, user)
  if (named !== undefined && !seatsOf(table, user).includes(named))
    throw new Refusal('not-seated', `Seat ${named} is not yours.`)
  return named ?? own
}

/** Drops the orders that stood for a phase that is over. */
export function withoutExpired(orders: Orders, position: Position): Orders {
  const over = [...position.players.keys()].filter(
    (seat) => orders[seat]?.until === 'phase-end' && orders[seat].phase !== phaseOf(position),
  )
  return over.length > 0 ? without(orders, over) : orders
}

export function without(orders: Orders, seats: readonly Seat[]): Orders {
  return Object.fromEntries(Object.entries(orders).filter(([seat]) => !seats.includes(+seat)))
}

function phaseOf({ phase, campaign }: Position): string {
  return `${phase === 'opening' ? 'preparation' : phase} ${campaign}`
}
