import { hasCause, isByStandIn, isStandard, type Seat } from '@nobunaga/engine'
import { hasUnwitnessedMove } from './seats/keys.ts'
import { usersAt, type Table } from './model/table.ts'

/** Whether a game goes into tallies, standings and head-to-head figures. */
export function isCounted({ result, hinted, opened }: Table): boolean {
  return result !== null && !hinted && !opened.fork && !opened.imported
}

/** The accounts at a table that were in its group at the start. Bots and guests have none. */
export function membersAt(table: Table): string[] {
  if (!table.opened.group) return []
  return usersAt(table).filter((user) => !table.outsiders.includes(user))
}

/** Where Nobunaga is the opponent, his strength is known only with the standard cards. */
function hasKnownOpponent({ opened: { rules } }: Table): boolean {
  return rules.victory === 'top-general' || isStandard(rules.cards)
}

/** Whether a game may move ratings. */
export function isRated(table: Table): boolean {
  if (hasUnwitnessedMove(table)) return false
  return isCounted(table) && membersAt(table).length > 1 && hasKnownOpponent(table)
}

/** Everyone won, in a game that counts, and no one was there alone with bots or guests. */
export function isWonTogether(table: Table): boolean {
  const everyone = table.result?.winners.length === table.chairs.length
  return everyone && isCounted(table) && usersAt(table).length > 1
}

/** A rung is climbed by a win with no hint, no move taken back and no choice of the stand-in's. */
export function rungClimbed(table: Table): number | null {
  const { opened, result, play, chairs } = table
  if (!opened.rung || !isCounted(table)) return null
  const won = result?.winners.some((seat) => chairs[seat]?.user)
  const helped = play?.moves.some(({ move }) => isByStandIn(move))
  return won && !helped ? opened.rung : null
}

/** Forced moves are no one's choice, and those that a fork brought along were made elsewhere. */
export function isMostlyStandIn({ result, play, chairs, opened }: Table, seat: Seat): boolean {
  if (!result || !play || !chairs[seat]?.user) return false
  const choices = play.moves
    .slice(opened.fork?.moves.length)
    .filter(({ move }) => move.seat === seat && !hasCause(move, 'forced'))
  const standIn = choices.filter(({ move }) => isByStandIn(move))
  return 2 * standIn.length > choices.length
}
