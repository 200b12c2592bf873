import { isDeepStrictEqual } from 'node:util'
import { resultOf } from '@nobunaga/engine'
import { sql, type AliasedSelectQueryBuilder } from 'kysely'
import { jsonArrayFrom, jsonObjectFrom } from 'kysely/helpers/postgres'
import type { Database, Db } from '../../base/db/database.ts'
import { gameRow, playerRows } from '../../play/games/projections.ts'
import { readEvent, type Entry } from '../../table/model/events.ts'
import { fold } from '../../table/evolve.ts'
import type { Table } from '../../table/model/table.ts'

/** Small enough that players of an embedded database do not notice a page. */
const PAGE = 100

const FIRST_ID = '0'.repeat(32)
const LAST_ID = 'f'.repeat(32)

type Fields = Readonly<Record<string, unknown>>

interface Row {
  readonly id: string
  readonly game: Fields | null
  readonly events: { version: number; type: string; schema: number; data: object; at: string }[]
  readonly players: Fields[]
}

export interface Finding {
  readonly id: string
  readonly differences: readonly string[]
  /** What the stream folds to, or `null` if the stream itself is at fault. */
  readonly table: Table | null
  /** The revision that was read, or 0 for a game without a row. */
  readonly revision: number
}

/** Folds every stream, a page at a time. Ids are random, so the last one tells the share done. */
export async function* checkGames({
  db,
}: Database): AsyncGenerator<{ checked: number; share: number; findings: Finding[] }> {
  let next = readPage(db, FIRST_ID)
  for (let last = FIRST_ID; last !== LAST_ID;) {
    const page = await next
    last = page.last
    // The database reads on while this process folds.
    if (last !== LAST_ID) void (next = readPage(db, last)).catch(() => undefined)
    const findings = page.rows.map(check).filter(({ differences }) => differences.length > 0)
    yield {
      checked: page.rows.length,
      share: parseInt(last.slice(0, 8), 16) / 0xffffffff,
      findings,
    }
    // The embedded database answers without a turn of the event loop, which players need.
    await new Promise(setImmediate)
  }
}

export async function checkGame({ db }: Database, id: string): Promise<Finding> {
  const [row] = await readGames(db, db.selectNoFrom(sql<string>`${id}::uuid`.as('id')).as('wanted'))
  return check(row ?? { id, game: null, events: [], players: [] })
}

async function readPage(db: Db, after: string): Promise<{ rows: Row[]; last: string }> {
  const games = db.selectFrom('games').select('id').where('id', '>', after)
  const rows = await readGames(db, games.orderBy('id').limit(PAGE).as('wanted'))
  const last = rows[PAGE - 1]?.id ?? LAST_ID
  const mentions = db.selectFrom('events').select('game_id as id').where('version', '=', 1)
  const inPage = sql<boolean>`game_id > ${after} and game_id <= ${last}`
  const rowless = mentions
    .where(inPage)
    .union(db.selectFrom('players').select('game_id as id').where(inPage))
    .except(games.where('id', '<=', last))
  return { rows: [...rows, ...(await readGames(db, rowless.as('wanted')))], last }
}

/** One statement, so that a game and its read models are of one moment while servers write. */
function readGames(
  db: Db,
  ids: AliasedSelectQueryBuilder<{ id: string }, 'wanted'>,
): Promise<Row[]> {
  return db
    .selectFrom(ids)
    .select((eb) => [
      'id',
      jsonObjectFrom(eb.selectFrom('games').selectAll().whereRef('games.id', '=', 'wanted.id')).as(
        'game',
      ),
      jsonArrayFrom(
        eb
          .selectFrom('events')
          .select(['version', 'type', 'schema', 'data', 'at'])
          .whereRef('game_id', '=', 'id')
          .orderBy('version'),
      ).as('events'),
      jsonArrayFrom(eb.selectFrom('players').selectAll().whereRef('game_id', '=', 'id')).as(
        'players',
      ),
    ])
    .orderBy('id')
    .execute()
}

function check({ id, game, events, players }: Row): Finding {
  const revision = Number(game?.revision ?? 0)
  let table: Table
  try {
    table = foldStream(id, events)
  } catch (error) {
    return { id, revision, table: null, differences: [(error as Error).message] }
  }
  if (!game) return { id, revision, table, differences: ['games has no row'] }

  const differences = compare('games', game, gameRow(table))
  const stored = new Map(players.map((player) => [player.user_id, player]))
  for (const due of playerRows(table)) {
    const player = stored.get(due.user_id)
    differences.push(
      ...(player ? compare('players', player, due) : [`players lacks ${due.user_id}`]),
    )
    stored.delete(due.user_id)
  }
  for (const user of stored.keys()) differences.push(`players has ${String(user)} in excess`)
  return { id, revision, table, differences }
}

function foldStream(id: string, events: Row['events']): Table {
  const entries = events.map(({ version, type, schema, data, at }, n): Entry => {
    if (version !== n + 1) throw new Error(`event ${n + 1} is missing`)
    const event = readEvent(type, schema, data)
    if (!event) throw new Error(`event ${version} (${type}) is from a newer release`)
    return { event, at: Date.parse(at) }
  })
  const table = fold(id, null, entries)
  const { play, result } = table
  const outcome = play?.game.phase === 'finished' ? resultOf(play.game) : null
  if (!isDeepStrictEqual(result, outcome))
    throw new Error(
      `the stored result is ${JSON.stringify(result)}, but the moves give ${JSON.stringify(outcome)}`,
    )
  return table
}

function compare(name: string, stored: Fields, due: object): string[] {
  return Object.entries(due).flatMap(([column, value]: [string, unknown]) => {
    const found = stored[column]
    const same =
      isDeepStrictEqual(found, value) ||
      (column.endsWith('_at') && Date.parse(String(found)) === Date.parse(String(value)))
    return same ? [] : [`${name}.${column} is ${String(found)}, not ${String(value)}`]
  })
}
