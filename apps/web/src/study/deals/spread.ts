import type { DealResults } from '@nobunaga/protocol'

type Spread = DealResults['spread']

const MOST_BARS = 12
const FEWEST_BARS = 6

export interface Bar {
  readonly from: number
  readonly to: number
  readonly players: number
}

export function playersIn(spread: Spread): number {
  return spread.reduce((sum, { players }) => sum + players, 0)
}

/** Those with the same margin share a place. */
export function placeOf(spread: Spread, margin: number): number {
  return 1 + playersIn(spread.filter((one) => one.margin > margin))
}

/** Bars of one width, without gaps, of which none holds both a margin above 0 and one that is not. */
export function barsOf(spread: Spread): Bar[] {
  const margins = spread.map(({ margin }) => margin)
  const lowest = Math.min(1 - FEWEST_BARS / 2, ...margins)
  const highest = Math.max(FEWEST_BARS / 2, ...margins)
  const width = Math.ceil((highest - lowest + 1) / MOST_BARS)
  const first = Math.ceil(lowest / width)
  return Array.from({ length: Math.ceil(highest / width) - first + 1 }, (_, n) => {
    const to = (first + n) * width
    const from = to - width + 1
    const within = spread.filter(({ margin }) => from <= margin && margin <= to)
    return { from, to, players: playersIn(within) }
  })
}
