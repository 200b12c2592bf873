import { isStandard } from '@nobunaga/engine'
import type { Season, SeasonHeading, User } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'
import type { Placing } from '../../base/db/season-tables.ts'
import { namesIn } from '../../people/groups/members.ts'
import { championsOf, standingsOf } from './standings.ts'
import {
  entrantsOf,
  isIn,
  tablesOf,
  type DealtTable,
  type Entrant,
  type SeasonRow,
} from './store.ts'

export function headingOf(
  season: Pick<SeasonRow, 'id' | 'number' | 'games' | 'started_at' | 'ended_at'>,
): SeasonHeading {
  return {
    id: season.id,
    number: season.number,
    status: season.ended_at ? 'finished' : 'playing',
    gamesEach: season.games,
    startedAt: season.started_at.toISOString(),
    endedAt: season.ended_at?.toISOString(),
  }
}

interface SeasonState {
  readonly tables: readonly DealtTable[]
  /** Those who are still dealt tables. */
  readonly staying: readonly Entrant[]
  readonly rows: readonly Placing[]
}

export async function stateOf(db: Db, season: SeasonRow): Promise<SeasonState> {
  const { group_id: group, ended_at: ended } = season
  const tables = await tablesOf(db, season.id)
  const staying = ended ? [] : (await entrantsOf(db, group, season.number)).filter(isIn)
  const ids = staying.map(({ id }) => id)
  const seated = tables.filter(({ status }) => status === 'playing').flatMap((one) => one.players)
  const rows =
    season.standings ??
    (await standingsOf(db, season, { listed: [...ids, ...seated], staying: ids }))
  return { tables, staying, rows }
}

export async function showSeason(db: Db, season: SeasonRow, now: number): Promise<Season> {
  const { group_id: group, options, ended_at: ended } = season
  const { tables, staying, rows } = await stateOf(db, season)
  const everyone = [...rows.map(({ id }) => id), ...tables.flatMap(({ players }) => players)]
  const names = await namesIn(db, group, [...new Set(everyone)])
  const playerOf = (id: string): User => ({ id, name: names.get(id) ?? '' })

  const { cards, ...rules } = options.rules
  return {
    ...headingOf(season),
    endedEarly: season.ended_early || undefined,
    rules: isStandard(cards) ? rules : options.rules,
    pace: options.pace ?? 'turns',
    moveSeconds: options.moveSeconds ?? null,
    games: tables.flatMap(({ id, status, players }) =>
      status ? { id, status, players: players.map(playerOf) } : [],
    ),
    upcoming: season.plan?.tables ?? [],
    ranking: season.ranking,
    standings: rows.map(({ id, out, ...score }) => {
      const until = staying.find((one) => one.id === id)?.awayUntil
      const awayUntil = until && until.getTime() > now ? until.toISOString() : undefined
      return { user: playerOf(id), ...score, out: out || undefined, awayUntil }
    }),
    champions: ended ? championsOf(rows).map(playerOf) : [],
  }
}
