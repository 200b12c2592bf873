import { hasCause, isByStandIn, type Seat } from '@nobunaga/engine'
import { holderOfKey, unwitnessedKeys } from './seats/keys.ts'
import { isCompared } from './model/deal.ts'
import { ownSeat, usersAt, type Table } from './model/table.ts'

function isPlayedOut(table: Table): boolean {
  const { result, hinted, opened } = table
  // Whoever takes up a challenge, or finishes a day's deal late, may have seen its cards.
  if (opened.deal) return opened.deal.day !== undefined && isCompared(table)
  return result !== null && !hinted && !opened.fork && !opened.imported
}

/** Whether a game counts for all who played it, whatever its result. */
function isCounted(table: Table): boolean {
  return isPlayedOut(table) && unwitnessedKeys(table).length === 0
}

/**
 * Whether a game goes into a player's tally. Standings and head-to-head figures take it only if it
 * counts for both sides. An unwitnessed key never costs its holder a loss, and neither gains its
 * approver a win nor spares them a loss.
 */
export function countsFor(table: Table, user: string): boolean {
  const won = !!table.result?.winners.includes(ownSeat(table, user) ?? -1)
  const isVoid = unwitnessedKeys(table).some((key) =>
    won ? key.approvers.includes(user) : holderOfKey(table, key) === user,
  )
  return isPlayedOut(table) && !isVoid
}

/** The accounts at a table that were in its group at the start. Bots and guests have none. */
export function membersAt(table: Table): string[] {
  if (!table.opened.group) return []
  return usersAt(table).filter((user) => !table.outsiders.includes(user))
}

/** A group's game that has started with no one to be rated beside. */
export function lacksMembers(table: Table): boolean {
  return !!table.opened.group && !!table.play && membersAt(table).length < 2
}

/** Whether a game may move ratings. */
export function isRated(table: Table): boolean {
  return isCounted(table) && !!table.opened.group && !lacksMembers(table)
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
