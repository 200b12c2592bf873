import type { Outlook, Split } from '@nobunaga/bots'
import type { Contender, Seat } from '@nobunaga/engine'

/** Rounding never makes a chance look certain. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%'
  return chance < 1 && chance >= 0.995 ? '>99%' : `${inPoints(chance)}%`
}

export function inPoints(chance: number): number {
  return Math.round(chance * 100)
}

export function chanceOf({ chances, nobunaga }: Outlook, who: Contender): number {
  return who === 'nobunaga' ? nobunaga : (chances[who] ?? 0)
}

export function contenders(seats: readonly unknown[]): Contender[] {
  return [...seats.keys(), 'nobunaga']
}

export interface Part {
  readonly of: 'cards' | 'own' | 'orders' | 'noise' | Seat
  readonly points: number
}

/** In whole percentage points that still add up, as the noise takes what rounding leaves over. */
export function partsOf({ seat, start, end, cards, own, orders, others }: Split): Part[] {
  const parts: Part[] = [
    { of: 'cards', points: inPoints(cards) },
    { of: 'own', points: inPoints(own) },
    ...(orders === 0 ? [] : [{ of: 'orders', points: inPoints(orders) } as const]),
    ...others.flatMap((change, of) => (of === seat ? [] : { of, points: inPoints(change) })),
  ]
  const told = parts.reduce((sum, { points }) => sum + points, 0)
  return [...parts, { of: 'noise', points: inPoints(end) - inPoints(start) - told }]
}

/** The part that did most to bring the result about, unless the noise is as large. */
export function weightiest(parts: readonly Part[], won: boolean): Part | undefined {
  const weight = ({ of, points }: Part): number =>
    of === 'noise' ? Math.abs(points) : won ? points : -points
  const part = parts.reduce((most, next) => (weight(next) >= weight(most) ? next : most))
  return part.of === 'noise' ? undefined : part
}
