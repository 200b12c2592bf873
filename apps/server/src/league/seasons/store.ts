import { Refusal, type Status } from '@nobunaga/protocol'
import { expressionBuilder, sql } from 'kysely'
import { isUuid, type Db } from '../../base/db/database.ts'
import type { Condition } from '../../base/db/condition.ts'
import type { Tables } from '../../base/db/schema.ts'
import type { Placing } from '../../base/db/season-tables.ts'
import { exclusively } from '../../base/db/serial.ts'
import type { TotalTime } from '../../table/model/availability.ts'
import type { Seating } from './mixing.ts'

export type SeasonRow = Tables['seasons']

export interface DealtTable {
  readonly id: string
  readonly players: Seating
  /** `null` until its game has been opened. */
  readonly status: Status | null
}

/** Everything that writes to a group's seasons holds this, on whichever server. */
export function underSeasonLock<T>(
  db: Db,
  group: string,
  work: (trx: Db) => Promise<T>,
): Promise<T> {
  return exclusively(db, `seasons of ${group}`, work)
}

export function latestSeason(db: Db, group: string): Promise<SeasonRow | undefined> {
  return db
    .selectFrom('seasons')
    .selectAll()
    .where('group_id', '=', group)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst()
}

export async function findSeason(db: Db, id: string): Promise<SeasonRow | undefined> {
  if (!isUuid(id)) return undefined
  return db.selectFrom('seasons').selectAll().where('id', '=', id).executeTakeFirst()
}

export async function requireSeason(db: Db, group: string, id: string): Promise<SeasonRow> {
  const season = await findSeason(db, id)
  if (season?.group_id === group) return season
  throw new Refusal('no-such-season', 'This group has no such season.')
}

/** The number of the running season, or else of the next. */
export function currentNumber(latest: SeasonRow | undefined): number {
  return (latest?.number ?? 0) + (latest?.ended_at === null ? 0 : 1)
}

/** Oldest first. */
export function tablesOf(db: Db, season: string): Promise<DealtTable[]> {
  return db
    .selectFrom('season_tables')
    .select((eb) => [
      'game_id as id',
      'players',
      eb.selectFrom('games').select('status').whereRef('id', '=', 'game_id').as('status'),
    ])
    .where('season_id', '=', season)
    .orderBy('dealt_at')
    .orderBy('game_id')
    .execute()
}

export function isUnderWay({ status }: DealtTable): boolean {
  return status === null || status === 'playing'
}

export interface Entrant {
  readonly id: string
  readonly sitsOut: boolean
  readonly isMember: boolean
  /** The end of their latest holiday, which may be past. */
  readonly awayUntil: Date | null
  readonly standIn: boolean | null
  /** As the season last counted it. */
  readonly absence: TotalTime | null
}

export async function entrantsOf(db: Db, group: string, number: number): Promise<Entrant[]> {
  const rows = await db
    .selectFrom('season_players as entrant')
    .innerJoin('group_members as member', (join) =>
      join
        .onRef('member.group_id', '=', 'entrant.group_id')
        .onRef('member.user_id', '=', 'entrant.user_id'),
    )
    .leftJoin('holidays', 'holidays.user_id', 'entrant.user_id')
    .select(['entrant.user_id as id', 'sits_out as sitsOut', 'absence', 'left_at'])
    .select(['until as awayUntil', 'stand_in as standIn'])
    .where('entrant.group_id', '=', group)
    .where('number', '=', number)
    .orderBy('joined_at')
    .orderBy('entrant.user_id')
    .execute()
  return rows.map(({ left_at, ...entrant }) => ({ ...entrant, isMember: left_at === null }))
}

export function isIn({ isMember, sitsOut }: Entrant): boolean {
  return isMember && !sitsOut
}

export async function setSittingOut(
  db: Db,
  row: Omit<Tables['season_players'], 'absence'>,
): Promise<void> {
  await db
    .insertInto('season_players')
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(['group_id', 'number', 'user_id']).doUpdateSet({ sits_out: row.sits_out }),
    )
    .execute()
}

export function exportSeasons(db: Db, user: string): Promise<object[]> {
  return db
    .selectFrom('season_players as entrant')
    .leftJoin('seasons', (join) =>
      join
        .onRef('seasons.group_id', '=', 'entrant.group_id')
        .onRef('seasons.number', '=', 'entrant.number'),
    )
    .select(['entrant.group_id as group', 'entrant.number', 'sits_out as sitsOut', 'absence'])
    .select(
      sql<Omit<Placing, 'id'> | null>`(
          select value - 'id' from jsonb_array_elements(standings)
          where value ->> 'id' = entrant.user_id::text
        )`.as('standing'),
    )
    .where('user_id', '=', user)
    .orderBy('entrant.group_id')
    .orderBy('entrant.number')
    .execute()
}

/** Places stay, as the games do. A season that still counts on the player drops them itself. */
export async function eraseFromSeasons(db: Db, user: string): Promise<void> {
  await db
    .deleteFrom('season_players')
    .where('user_id', '=', user)
    .where('sits_out', '=', true)
    .execute()
  await db
    .updateTable('season_players')
    .set({ absence: null })
    .where('user_id', '=', user)
    .execute()
}

/** Whether a season has dealt this game. */
export const isSeasonGame: Condition = (game) => {
  const eb = expressionBuilder<Tables>()
  return eb.exists(
    eb
      .selectFrom('season_tables as dealt')
      .select('dealt.season_id')
      .where('dealt.game_id', '=', game),
  )
}
