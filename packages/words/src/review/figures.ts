import type { Defeat, Outlook, Split, Swing } from '@nobunaga/bots'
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

export type ChanceChange = Pick<Swing, 'before' | 'after' | 'exact'>

/** No sentence is made of a smaller change. */
export const NOTABLE = 0.05

/** To four places, as the review's own figures are. */
export function changeOf({ before, after }: ChanceChange, seat: Seat): number {
  return Math.round(10_000 * (chanceOf(after, seat) - chanceOf(before, seat))) / 10_000
}

export function contenders(seats: readonly unknown[]): Contender[] {
  return [...seats.keys(), 'nobunaga']
}

export interface LuckPart {
  readonly of: 'cards' | 'own' | 'orders' | 'noise' | Seat
  readonly points: number
}

/** In whole percentage points that still add up, as the noise takes what rounding leaves over. */
export function partsOf({ seat, start, end, cards, own, orders, others }: Split): LuckPart[] {
  const parts: LuckPart[] = [
    { of: 'cards', points: inPoints(cards) },
    { of: 'own', points: inPoints(own) },
    ...(orders === 0 ? [] : [{ of: 'orders', points: inPoints(orders) } as const]),
    ...others.flatMap((change, of) => (of === seat ? [] : { of, points: inPoints(change) })),
  ]
  const told = parts.reduce((sum, { points }) => sum + points, 0)
  return [...parts, { of: 'noise', points: inPoints(end) - inPoints(start) - told }]
}

/** The parts that did most for the result: those that a loser's verdict blames, or a winner's best. */
export function weightiest(parts: readonly LuckPart[], defeat?: Defeat): LuckPart[] {
  if (!defeat) {
    const best = parts.reduce((most, next) => (next.points >= most.points ? next : most))
    return best.of === 'noise' || best.points <= 0 ? [] : [best]
  }
  const blamed = defeat.blame === defeat.seat ? ['own', 'orders'] : [defeat.blame]
  return parts.filter(({ of, points }) => points < 0 && blamed.some((one) => one === of))
}
