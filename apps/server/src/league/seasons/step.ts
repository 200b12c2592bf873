import type { Chance } from '@nobunaga/engine'
import { backAt, isWaitedFor } from './absence.ts'
import type { Seating } from './mixing.ts'
import { owedOf, planOf, readyTables, type Entrants } from './plan.ts'
import { roundsOf } from './rounds.ts'
import { isIn, isUnderWay, type DealtTable, type Entrant, type SeasonRow } from './store.ts'

export interface SeasonStep {
  /** The tables to deal now. */
  readonly ready: readonly Seating[]
  readonly plan: NonNullable<SeasonRow['plan']>
  readonly isOver: boolean
  /** When the next player comes back. */
  readonly againAt?: number
}

/** What a running season does next. Taken again with nothing changed, it deals nothing. */
export function stepOf(
  season: Pick<SeasonRow, 'games' | 'plan'>,
  entrants: readonly Entrant[],
  tables: readonly DealtTable[],
  { now, chance }: { now: number; chance: Chance },
): SeasonStep {
  const away = entrants.filter((entrant) => backAt(entrant) > now)
  const field = fieldOf(season.games, entrants, now)
  const dealt = tables.map(({ players }) => players)
  const key = JSON.stringify(field)
  const planned = season.plan?.field === key ? season.plan.tables : planOf(field, dealt, chance)

  const running = tables.filter(isUnderWay).map(({ players }) => players)
  // A table that waits out a holiday leaves its other players free.
  const waitedFor = away.filter(({ standIn }) => !standIn).map(({ id }) => id)
  const busy = running.filter((players) => !players.some((id) => waitedFor.includes(id))).flat()
  const ready = readyTables(planned, busy)

  const returns = away.filter(isIn).map(backAt)
  return {
    ready,
    plan: { field: key, tables: planned.filter((table) => !ready.includes(table)) },
    isOver: running.length === 0 && roundsOf(owedOf(field, dealt), []).length === 0,
    againAt: returns.length > 0 ? Math.min(...returns) : undefined,
  }
}

export function fieldOf(games: number, entrants: readonly Entrant[], now: number): Entrants {
  const playing = entrants.filter((one) => isIn(one) && isWaitedFor(one, now))
  const away = playing.filter((entrant) => backAt(entrant) > now)
  return { games, players: playing.map(({ id }) => id), away: away.map(({ id }) => id) }
}
