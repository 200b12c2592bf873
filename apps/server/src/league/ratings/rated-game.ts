import { isMostlyStandIn, isRated, membersAt } from '../../table/counted.ts'
import { ownSeat, type Table } from '../../table/model/table.ts'
import type { RatedGame } from './rating.ts'

/** A game as ratings see it, with the account of each of its `players`. */
export function ratedGame(table: Table): (RatedGame & { users: readonly string[] }) | null {
  const { result, opened, chairs } = table
  if (!result || !isRated(table)) return null
  const users = membersAt(table)
  const players = users.map((user) => {
    const seat = ownSeat(table, user) as number
    const margin = (result.scores[seat] as number) - result.nobunaga
    return { margin, standIn: isMostlyStandIn(table, seat) }
  })
  return { rules: opened.rules, size: chairs.length, users, players }
}
