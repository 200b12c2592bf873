import { dayEnd, Refusal } from '@nobunaga/protocol'
import type { DealName } from './events.ts'
import type { Table } from './table.ts'

/** An attempt is among its deal's results once it is finished, and a day's only if that was in time. */
export function isCompared({ opened: { deal }, result, endedAt }: Table): boolean {
  if (!deal || !result || endedAt === null) return false
  return deal.day === undefined || endedAt < dayEnd(deal.day)
}

/** The deal whose cards a game holds, while that deal's day lasts somewhere. */
export function secretOf({ opened }: Table, now: number): DealName | undefined {
  const deal = opened.deal ?? opened.cardsOf
  return deal?.day !== undefined && now < dayEnd(deal.day) ? deal : undefined
}

/** For whatever would hand a game's cards to others. */
export function requireNoSecret(table: Table, now: number): void {
  if (secretOf(table, now)) throw notPassedOn()
}

export function notPassedOn(): Refusal {
  return new Refusal(
    'deal-not-over',
    'These are the cards of a day’s deal. They cannot be passed on until that day is over everywhere.',
  )
}

export function requireHelpAllowed({ opened }: Table): void {
  if (opened.deal ?? opened.trial)
    throw new Refusal(
      'deal-unaided',
      'This game is played without hints, takebacks or the stand-in.',
    )
}
