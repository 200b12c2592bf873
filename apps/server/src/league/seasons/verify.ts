import { isDeepStrictEqual } from 'node:util'
import { sql } from 'kysely'
import { json, type Db } from '../../base/db/database.ts'
import type { Tables } from '../../base/db/schema.ts'
import { ranked, standingsOf } from './standings.ts'
import type { SeasonRow } from './store.ts'

type TableRow = Tables['season_tables']

/** A running season's standings add up `players`, over the tables that are checked here. */
export async function checkSeasons(db: Db, group: string): Promise<string[]> {
  const tables = (await misfiled(db, group)).map(({ due, game }) =>
    due
      ? `season_tables lacks game ${game} as it was dealt`
      : `season_tables has game ${game} in excess`,
  )
  const places = (await misplaced(db, group)).map(
    ({ number }) => `the places of season ${number} do not follow from its figures`,
  )
  return [...tables, ...places]
}

export async function repairSeasons(db: Db, group: string): Promise<void> {
  for (const { game, due } of await misfiled(db, group)) {
    const row = due && { ...due, players: json(due.players) }
    await (
      row
        ? db
            .insertInto('season_tables')
            .values(row)
            .onConflict((conflict) => conflict.column('game_id').doUpdateSet(row))
        : db.deleteFrom('season_tables').where('game_id', '=', game)
    ).execute()
  }
  for (const season of await misplaced(db, group)) {
    const staying = (season.standings ?? []).filter(({ out }) => !out).map(({ id }) => id)
    const standings = json(await standingsOf(db, season, { listed: [], staying }))
    await db.updateTable('seasons').set({ standings }).where('id', '=', season.id).execute()
  }
}

/** Final standings are held only to themselves, so nothing that befalls a game can rewrite them. */
async function misplaced(db: Db, group: string): Promise<SeasonRow[]> {
  const seasons = await db.selectFrom('seasons').selectAll().where('group_id', '=', group).execute()
  return seasons.filter(
    ({ standings, ranking }) =>
      standings && !isDeepStrictEqual(ranked(standings, ranking), standings),
  )
}

/** The games whose opening and whose row tell of different seasons or players. */
async function misfiled(db: Db, group: string): Promise<{ game: string; due: TableRow | null }[]> {
  const seasons = db.selectFrom('seasons').select('id').where('group_id', '=', group)
  const games = db
    .selectFrom('games')
    .select('id')
    .where('group_id', '=', group)
    .union(db.selectFrom('season_tables').select('game_id as id').where('season_id', 'in', seasons))
  const rows = await db
    .selectFrom('events')
    .leftJoin('season_tables', 'season_tables.game_id', 'events.game_id')
    .select(['events.game_id', 'at', 'season_id', 'players'])
    .select(sql<string | null>`data ->> 'season'`.as('season'))
    .select(sql<string[]>`data -> 'leads'`.as('leads'))
    .where('events.game_id', 'in', games)
    .where('version', '=', 1)
    .execute()
  return rows
    .filter(
      ({ season, leads, season_id, players }) =>
        season !== season_id || (season !== null && !isDeepStrictEqual(leads, players)),
    )
    .map(({ game_id, season, at, leads }) => ({
      game: game_id,
      due: season === null ? null : { game_id, season_id: season, dealt_at: at, players: leads },
    }))
}
