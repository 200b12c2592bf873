import { shuffled, type Chance } from '@nobunaga/engine'
import { withLeaders } from './leaders.ts'
import { mixed, type Seating } from './mixing.ts'
import { roundsOf, type Owed } from './rounds.ts'

/** Who takes part in a season just now. */
export interface Entrants {
  /** For each player. */
  readonly games: number
  readonly players: readonly string[]
  /** Those of them who get no table now, and for whom games are kept. */
  readonly away: readonly string[]
}

/** The tables that follow those `dealt`, in order. Each has its first leader first. */
export function planOf(field: Entrants, dealt: readonly Seating[], chance: Chance): Seating[] {
  const owed = owedOf({ ...field, players: shuffled(field.players, chance) }, dealt)
  return withLeaders(mixed(roundsOf(owed, field.away), dealt, chance), dealt)
}

export function owedOf({ games, players }: Entrants, dealt: readonly Seating[]): Owed {
  const had = new Map<string, number>()
  for (const player of dealt.flat()) had.set(player, (had.get(player) ?? 0) + 1)
  return new Map(players.map((player) => [player, games - (had.get(player) ?? 0)]))
}

/** The tables that can begin: each is the next of all its players, and none of them is `busy`. */
export function readyTables(plan: readonly Seating[], busy: readonly string[]): Seating[] {
  const taken = new Set(busy)
  return plan.filter((table) => {
    const ready = !table.some((player) => taken.has(player))
    for (const player of table) taken.add(player)
    return ready
  })
}
