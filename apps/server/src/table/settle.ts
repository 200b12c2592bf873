import { causedBy, firstSealed, forcedMove, resultOf } from '@nobunaga/engine'
import type { TableEvent } from './model/events.ts'
import { evolve } from './evolve.ts'
import { startEvent } from './seats/seating.ts'
import type { Moment } from './model/state.ts'
import { isRunning, type Table } from './model/table.ts'

export interface Settled {
  readonly table: Table
  readonly events: readonly TableEvent[]
}

/**
 * Adds all that needs no one's choice: the start of a full table, forced moves, sealed moves
 * and the result. It goes into the same commit as the events before it.
 */
export function settle(given: Settled, { now, chance }: Moment): Settled {
  let { table } = given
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

    const forced = forcedMove(game)
    if (forced) {
      add({ seat, ...forced, ...causedBy('forced') })
      continue
    }
    const seal = round.parts[seat]?.seal
    const sealed = seal && firstSealed(game, seal.moves)
    if (!sealed) break
    add({ seat, ...sealed, ...causedBy('sealed') })
  }

  if (table.status === 'playing' && table.play?.game.phase === 'finished')
    add({ type: 'finished', result: resultOf(table.play.game) })
  return { table, events }
}
