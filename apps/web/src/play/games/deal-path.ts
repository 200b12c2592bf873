import type { View } from '@nobunaga/protocol'

/** The page of a day's deal, or of a challenge. */
export function dealPath({ day, game, seat }: NonNullable<View['deal']>): string {
  return day ? `/deal/${day}` : `/challenge/${game}/${seat}`
}
