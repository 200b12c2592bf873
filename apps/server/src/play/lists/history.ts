import type { Fellows, HistoryQuery, Tally } from '@nobunaga/protocol'
import { sql, type NotNull, type SelectQueryBuilder } from 'kysely'
import { countRows, type Db } from '../../base/db/database.ts'
import type { Outcome, Membership, Tables } from '../../base/db/schema.ts'
import { parseCursor, type Cursor } from '../../base/http/cursor.ts'

type Rows = SelectQueryBuilder<Tables, 'players', object>

const OUTCOMES: Record<NonNullable<HistoryQuery['result']>, Outcome[]> = {
  won: ['won'],
  lost: ['lost', 'nobunaga'],
  nobunaga: ['nobunaga'],
}
const FELLOWS = { most: 100, amongGames: 500 }

/** One range of one index, so no query here grows with other people's games. */
export function rowsOf(db: Db, user: string, standing: Membership): Rows {
  return db.selectFrom('players').where('user_id', '=', user).where('standing', '=', standing)
}

function finished(db: Db, user: string, { with: fellow, size }: HistoryQuery): Rows {
  let rows = rowsOf(db, user, 'finished')
  if (size) rows = rows.where('size', '=', size)
  if (fellow) rows = rows.where('game_id', 'in', rowsOf(db, fellow, 'finished').select('game_id'))
  return rows
}

export async function newestFirst(
  all: Rows,
  from: Cursor | undefined,
  limit: number,
): Promise<Cursor[]> {
  const rest = from ? all.where(sql<boolean>`(ended_at, game_id) < (${from.at}, ${from.id})`) : all
  const rows = await rest
    .select(['game_id', 'ended_at'])
    .orderBy('ended_at', 'desc')
    .orderBy('game_id', 'desc')
    .limit(limit)
    .execute()
  return rows.map(({ game_id, ended_at }) => ({ group: 0, at: ended_at as Date, id: game_id }))
}

/** One row more than `limit` tells that a page follows. */
function page(all: Rows, { after, limit }: HistoryQuery): Promise<Cursor[]> {
  return newestFirst(all, parseCursor(after), limit + 1)
}

export function finishedGames(db: Db, user: string, query: HistoryQuery): Promise<Cursor[]> {
  const rows = finished(db, user, query)
  return page(query.result ? rows.where('outcome', 'in', OUTCOMES[query.result]) : rows, query)
}

export function importedGames(db: Db, user: string, query: HistoryQuery): Promise<Cursor[]> {
  return page(rowsOf(db, user, 'imported'), query)
}

export function tallyOf(db: Db, user: string, query: HistoryQuery): Promise<Tally> {
  return finished(db, user, query)
    .where('uncounted', 'is', null)
    .select((eb) => [
      countRows().as('games'),
      countRows(eb('outcome', '=', 'won')).as('won'),
      countRows(eb('margin', '>', 0)).as('outscored'),
      countRows(eb('outcome', '=', 'nobunaga')).as('nobunaga'),
      sql<number | null>`round(avg(margin), 2)::float8`.as('margin'),
    ])
    .executeTakeFirstOrThrow()
}

/** Those whom a player has met most often in their latest games. */
export function fellowsOf(db: Db, user: string): Promise<Fellows['fellows']> {
  const latest = rowsOf(db, user, 'finished')
    .select('game_id')
    .orderBy('ended_at', 'desc')
    .limit(FELLOWS.amongGames)
  const met = db
    .selectFrom('players')
    .select(['user_id as id', countRows().as('games')])
    .select((eb) => eb.selectFrom('users').select('name').whereRef('id', '=', 'user_id').as('name'))
    .where('game_id', '=', sql<string>`any (array(${latest}))`)
    .where('standing', '=', 'finished')
    .where('user_id', '!=', user)
    .groupBy('user_id')
  return db
    .selectFrom(met.as('met'))
    .select(['id', 'name', 'games'])
    .where('name', 'is not', null)
    .$narrowType<{ name: NotNull }>()
    .orderBy('games', 'desc')
    .orderBy('name')
    .orderBy('id')
    .limit(FELLOWS.most)
    .execute()
}
