import { writeFileSync } from 'node:fs'
import { adviceCosts } from './advice.ts'
import type { Cache } from './cache.ts'
import { setupFor } from './deals.ts'
import { points, type Estimate } from './statistics.ts'

const FILE = new URL('../../../apps/web/src/study/learn/advice/costs.json', import.meta.url)

/** In the page's order. */
const CHOSEN = ['plan', 'tie', 'count', 'leader', 'starve', 'order']
const PLAYERS = [2, 3, 4, 5]
const DECKS = 500
/** Far beyond the decks on which the candidates were tried. */
const FIRST_DECK = 100_000

/** Rewrites the figures of "How to play well", unless a cost may be nothing. */
export function confirmAdvice(cache: Cache): void {
  const setups = PLAYERS.flatMap((players) =>
    Array.from({ length: DECKS }, (_, deck) => setupFor(players, {}, FIRST_DECK + deck)),
  )
  const found = adviceCosts(setups, CHOSEN, cache)
  for (const { name, cost } of found) console.log(`${name}: ${points(cost)}`)
  const doubtful = found.find(({ cost }) => cost.low <= 0)
  if (doubtful) throw new RangeError(`The cost of "${doubtful.name}" is not clear of zero`)

  const figures = {
    games: setups.length,
    heeding: rounded(found[0]!.heeding.value),
    costs: Object.fromEntries(found.map(({ name, cost }) => [name, interval(cost)])),
  }
  writeFileSync(FILE, `${JSON.stringify(figures, null, 2)}\n`)
}

function interval({ value, low, high }: Estimate): Estimate {
  return { value: rounded(value), low: rounded(low), high: rounded(high) }
}

function rounded(share: number): number {
  return Number(share.toFixed(4))
}
