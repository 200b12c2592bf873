import { hasCause, type RecordedMove, type Seat } from '@nobunaga/engine'
import { changeOf, rounded } from '../judge/figures.ts'
import type { Outlook } from '../judge/findings.ts'
import type { Entry } from './account.ts'
import type { Split } from './facts.ts'

/** A choice that did less is nobody's doing. A market's changes all count. */
const LEAST_PLACED = 0.01

/** The account's entries between two outlooks, added up by their cause. */
export function splitOf(seat: Seat, from: Outlook, to: Outlook, account: readonly Entry[]): Split {
  const total = (entries: readonly Entry[]): number =>
    rounded(entries.reduce((sum, entry) => sum + changeOf(entry, seat), 0))
  const placed = account.filter(
    (entry) => entry.type === 'choice' && Math.abs(changeOf(entry, seat)) >= LEAST_PLACED,
  )
  const chosen = (counts: (move: RecordedMove) => boolean): number =>
    total(placed.filter(({ moment }) => counts(moment.move)))
  const delegated = (move: RecordedMove): boolean => hasCause(move, 'standIn', 'clock', 'order')

  const cards = total(account.filter(({ type }) => type === 'cards'))
  const start = from.chances[seat]!
  const end = to.chances[seat]!
  return {
    seat,
    start,
    end,
    cards,
    own: chosen((move) => move.seat === seat && !delegated(move)),
    orders: chosen((move) => move.seat === seat && delegated(move)),
    others: from.chances.map((_, other) => chosen((move) => move.seat === other && other !== seat)),
    noise: rounded(end - start - cards - total(placed)),
  }
}
