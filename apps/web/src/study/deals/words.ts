import type { Seat } from '@nobunaga/engine'
import type { OwnAttempt, View } from '@nobunaga/protocol'
import { language, t } from '../../base/words/i18n.ts'

export function signed(margin: number): string {
  return margin > 0 ? `+${margin}` : String(margin).replace('-', '−')
}

export function marginIn({ result }: View, seat: Seat): number {
  return (result?.scores[seat] ?? 0) - (result?.nobunaga ?? 0)
}

export function dayText(day: string): string {
  return new Date(day).toLocaleDateString(language.value, { dateStyle: 'medium', timeZone: 'UTC' })
}

/** How it stands with the player's one try. */
export function attemptText(mine: OwnAttempt | null | undefined): string {
  if (!mine) return t('deals.state.open')
  if (mine.status === 'cancelled') return t('deals.state.cancelled')
  if (mine.margin === null) return t('deals.state.playing')
  const margin = signed(mine.margin)
  return t(mine.compared ? 'deals.state.finished' : 'deals.state.late', { margin })
}
