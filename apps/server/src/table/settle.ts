import { firstFitting, firstSealed, forcedMove, resultOf } from '@nobunaga/engine'
import type { TableEvent } from './model/events.ts'
import { evolve } from './evolve.ts'
import { withoutExpired, without } from './turns/orders.ts'
import { startEvent } from './seats/seating.ts'
import type { Moment, Orders } from './model/state.ts'
import { isRunning, type Table } from './model/table.ts'

export interface Settled {
  readonly table: Table
  readonly events: readonly TableEvent[]
  readonly orders: Orders
}

/**
 * Adds all that needs no one's choice: the start of a full table, forced moves, sealed moves,
 * moves by order, and the result. It goes into the same commit as the events before it.
 */
export function settle(given: Settled, { now, chance }: Moment): Settled {
  let { table, orders } = given
  const events = [...given.events]
  const add = (event: TableEvent): void => {
    events.push(event)
    table = evolve(table, event, now)
  }

  if (table.status === 'open' && table.chairs.length === table.opened.seats)
    add(startEvent(table, chance))

  while (isRunning(table)) {
    const { game, round } = table.play
    const seat = game.turn
    if (seat === null) break
    orders = withoutExpired(orders, game)

    const forced = forcedMove(game)
    if (forced) {
      add({ ...forced, seat, cause: 'forced' })
      continue
    }
    const order = orders[seat]
    if (order?.until === 'next-move') orders = without(orders, [seat])
    const seal = round.parts[seat]?.seal
    const sealed = seal && firstSealed(game, seal.moves)
    if (sealed) {
      add({ ...sealed, seat, cause: 'order', sealed: true })
      continue
    }
    const ordered = order && firstFitting(game, order.moves)
    if (!ordered) break
    add({ ...ordered, seat, cause: 'order' })
  }

  if (table.status === 'playing' && table.play?.game.phase === 'finished')
    add({ type: 'finished', result: resultOf(table.play.game) })
  return { table, events, orders: isRunning(table) ? orders : {} }
}
