import type { Seat } from '@nobunaga/engine'
import type { Table } from '../model/table.ts'

/** By arrival, the seats chosen at a fork's open table. The first has its maker's, until they choose another. */
export function chosenSeats({ chairs, opened: { fork } }: Table): (Seat | undefined)[] {
  const chosen = chairs.map((chair) => chair.chosen)
  return chosen.map(
    (seat, n) => seat ?? (n === 0 && !chosen.includes(fork?.seat) ? fork?.seat : seat),
  )
}

/**
 * By arrival, where everyone will sit. A seat comes with its cards, so none is left to chance:
 * whoever has not chosen has the first that is left.
 */
export function forkSeats(table: Table): Seat[] {
  const chosen = chosenSeats(table)
  const left = [...Array(table.opened.seats).keys()].filter((seat) => !chosen.includes(seat))
  return chosen.map((seat) => seat ?? (left.shift() as Seat))
}
