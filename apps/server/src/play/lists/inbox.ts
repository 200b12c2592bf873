import { LIMITS } from '@nobunaga/protocol'
import { sql } from 'kysely'
import { countRows, type Database } from '../../base/db/database.ts'
import { FIRST_ID } from '../../base/db/paged.ts'
import type { Cursor } from '../../base/http/cursor.ts'
import { newestFirst, rowsOf } from './history.ts'

/** The groups of a player's games, in the order in which they are listed. */
const WAITING = 0
const UNDER_WAY = 1
const FINISHED = 2

const FIRST = { group: WAITING, at: new Date(0), id: FIRST_ID }
const ORDER = sql`"group", at, id`
const TURNS = sql<
  string[] | null
>`(array_agg(id::text order by at, id))[:${sql.lit(LIMITS.pageSize)}]`

interface Wanted {
  readonly after: Cursor | undefined
  readonly limit: number
  readonly onlyWaiting: boolean
}

/** Those that wait for the player, by deadline; the others under way; then the latest finished. */
export async function gamesOf(
  { db }: Database,
  user: string,
  { after = FIRST, limit, onlyWaiting }: Wanted,
): Promise<{ found: Cursor[]; waiting: number; turns: string[] }> {
  const mine = db
    .selectFrom('players')
    // `limit 1` keeps the planner to one index probe for each of the player's games.
    .crossJoinLateral((eb) =>
      eb
        .selectFrom('games')
        .select(['id', 'due_at', 'turn_user', 'also_awaited'])
        .whereRef('id', '=', 'game_id')
        .limit(sql.lit(1))
        .as('game'),
    )
    .select(['id', 'due_at as at'])
    .select((eb) =>
      eb
        .case()
        .when(sql<boolean>`${user}::uuid = any (turn_user || also_awaited)`)
        .then(WAITING)
        .else(UNDER_WAY)
        .end()
        .as('group'),
    )
    .where('user_id', '=', user)
    .where('standing', 'in', ['open', 'playing', 'key'])
  // The count gives a row even where the page is empty.
  const rows = await db
    .with('mine', () => mine)
    .with('counted', (from) =>
      from
        .selectFrom('mine')
        .select([countRows().as('waiting'), TURNS.as('turns')])
        .where('group', '=', WAITING),
    )
    .with('page', (from) =>
      from
        .selectFrom('mine')
        .selectAll()
        .where(sql<boolean>`("group", at, id) > (${after.group}, ${after.at}, ${after.id})`)
        .where('group', '<=', onlyWaiting ? WAITING : UNDER_WAY)
        .orderBy(ORDER)
        .limit(limit),
    )
    .selectFrom('counted')
    .leftJoin('page', (join) => join.onTrue())
    .selectAll()
    .orderBy(ORDER)
    .execute()
  const found = rows.flatMap(({ group, at, id }) =>
    group !== null && at && id ? { group, at, id } : [],
  )
  if (!onlyWaiting && found.length < limit) {
    const from = after.group === FINISHED ? after : undefined
    const ended = await newestFirst(rowsOf(db, user, 'finished'), from, limit - found.length)
    found.push(...ended.map((game) => ({ ...game, group: FINISHED })))
  }
  return { found, waiting: rows[0]?.waiting ?? 0, turns: rows[0]?.turns ?? [] }
}
