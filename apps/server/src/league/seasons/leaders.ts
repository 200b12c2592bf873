import type { Seating } from './mixing.ts'

/** Puts each table's first leader first, so that all have led as equally as the tables allow. */
export function withLeaders(tables: readonly Seating[], earlier: readonly Seating[]): Seating[] {
  const leads = new Map<string, number>()
  const count = (player: string): number => leads.get(player) ?? 0
  for (const [leader = ''] of earlier) leads.set(leader, count(leader) + 1)

  const everyone = [...new Set(tables.flat())]
  const leaders: string[] = []
  for (const table of tables.keys()) {
    const fewest = Math.min(...everyone.map(count))
    const offers = offersOf(table, tables, leaders, (player) => count(player) === fewest)
    const least = [...offers.keys()].reduce((a, b) => (count(b) < count(a) ? b : a))
    leads.set(least, count(least) + 1)
    for (let taker: string | undefined = least; taker !== undefined;) {
      const at = offers.get(taker) as number
      const relieved: string | undefined = leaders[at]
      leaders[at] = taker
      taker = relieved
    }
  }
  return tables.map((table, n) => [...new Set([leaders[n] as string, ...table])])
}

/**
 * Who could take on one more lead, and at which table: at the new one, or at an earlier one whose
 * leader moves on in turn. The nearest come first, and none follow one that `isBest`.
 */
function offersOf(
  table: number,
  tables: readonly Seating[],
  leaders: readonly string[],
  isBest: (player: string) => boolean,
): Map<string, number> {
  const offers = new Map(tables[table]?.map((player) => [player, table]))
  for (const player of offers.keys()) {
    if (isBest(player)) break
    for (let led = leaders.indexOf(player); led >= 0; led = leaders.indexOf(player, led + 1))
      for (const other of tables[led] ?? []) if (!offers.has(other)) offers.set(other, led)
  }
  return offers
}
