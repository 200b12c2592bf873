import { LIMITS, Refusal } from '@nobunaga/protocol'
import { isMove, type TableEvent } from '../../table/model/events.ts'
import { playedSeat } from '../../table/seats/keys.ts'
import type { Decision, TableState } from '../../table/model/state.ts'
import type { Table } from '../../table/model/table.ts'

/** How often each player has made each kind of change, by keys such as `2 sealed`. */
export type Repeats = Readonly<Partial<Record<string, number>>>

type Kind = TableEvent['type']

/** Each happens once, or only undoes one that was counted. So a way back is never refused. */
const FREE: ReadonlySet<Kind> = new Set([
  'started',
  'hinted',
  'code-used',
  'unseated',
  'uninvited',
  'unsealed',
  'list-hidden',
  'seat-given-back',
  'returned',
  'cancel-declined',
  'key-ended',
])

/** These are counted afresh in each round, and the others for the whole game. */
const OF_A_ROUND: ReadonlySet<string> = new Set<Kind>(['sealed', 'list-shown', 'signalled'])

/**
 * Counts a player's decision, or refuses it. A kind of event that is not named above is counted,
 * so a new one is bounded too. Once the game has started the count is the seat's, whoever holds it.
 */
export function counted(
  state: TableState & { readonly repeats: Repeats | null },
  decision: Decision,
  user: string,
): Repeats | null {
  const { table } = state
  let { repeats } = state
  for (const kind of kindsOf(decision)) {
    const key = `${table.play ? playedSeat(table, user) : sitterOf(table, user)} ${kind}`
    const count = (repeats?.[key] ?? 0) + 1
    const [most, within] = OF_A_ROUND.has(kind)
      ? [LIMITS.repeatsARound, 'in this round']
      : [LIMITS.repeatsAGame, 'at this table']
    if (count > most)
      throw new Refusal('too-many-repeats', `You have done this ${most} times ${within}.`)
    repeats = { ...repeats, [key]: count }
  }
  return repeats
}

/** A number, so that the row keeps no trace of an account that is erased. */
function sitterOf({ sitters }: Table, user: string): number {
  return sitters.includes(user) ? sitters.indexOf(user) : sitters.length
}

function kindsOf({ events = [] }: Decision): Set<Kind> {
  if (events.some(({ type }) => type === 'cancelled')) return new Set()
  return new Set(events.filter((event) => !isFree(event)).map(({ type }) => type))
}

function isFree(event: TableEvent): boolean {
  if (event.type === 'signalled') return event.signals.length === 0
  return isMove(event) || FREE.has(event.type) || (event.type === 'cancel-voted' && !event.agrees)
}

/** The counts that still matter after a change. */
export function carried(repeats: Repeats | null, before: Table, after: Table): Repeats | null {
  if (!repeats || before.play?.round.moveCount === after.play?.round.moveCount) return repeats
  if (!before.play) return null
  const kept = Object.entries(repeats).filter(([key]) => !OF_A_ROUND.has(key.split(' ')[1] ?? ''))
  return kept.length > 0 ? Object.fromEntries(kept) : null
}

/** Each account at an open table has counts of its own, so the accounts are bounded too. */
export function requireFewSitters(before: Table, after: Table): void {
  if (after.sitters.length > Math.max(before.sitters.length, LIMITS.sitters))
    throw new Refusal('too-many-sitters', `${LIMITS.sitters} people have sat at this table.`)
}

/** The name of a guest who has left is not kept. Where none has, the list is the same one. */
export function seatedGuests(
  { chairs }: Table,
  guests: TableState['guests'],
): TableState['guests'] {
  const kept = guests.map((name, n) => (chairs.some(({ guest }) => guest === n) ? name : null))
  return kept.every((name, n) => name === guests[n]) ? guests : kept
}
