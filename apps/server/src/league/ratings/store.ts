import type { Rating, RatingHistory } from '@nobunaga/protocol'
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely'
import { among, countRows, type Db } from '../../base/db/database.ts'
import { allRows } from '../../base/db/paged.ts'
import type { Tables } from '../../base/db/schema.ts'
import { NEWCOMER, ratingOf, type Skill } from './rating.ts'

/** Games are rated in the order in which they ended, and then by id. */
export interface RatingCursor {
  readonly ended_at: Date
  readonly game_id: string
}

/** The ratings from a place on. */
export function since({ ended_at, game_id }: RatingCursor): RawBuilder<boolean> {
  return sql`(ended_at, game_id) >= (${ended_at}, ${game_id})`
}

const GRAPHED_GAMES = 200

/** Each player's skill after their latest rated game, or after the last one `before` a place. */
export async function skillsOf(
  db: Db,
  group: string,
  users: readonly string[],
  before?: RatingCursor,
): Promise<Map<string, Skill>> {
  const { rows } = await sql<Skill & { id: string }>`
    select id, mu, sigma from ${among(users, 'uuid')} as wanted (id), lateral (
      select mu, sigma from ratings where user_id = wanted.id and group_id = ${group}
        ${before ? sql`and (ended_at, game_id) < (${before.ended_at}, ${before.game_id})` : sql``}
      order by ended_at desc, game_id desc limit 1
    ) as latest`.execute(db)
  return new Map(rows.map(({ id, ...skill }) => [id, skill]))
}

export async function withRatings<Member extends { id: string }>(
  db: Db,
  group: string,
  members: readonly Member[],
): Promise<(Member & Rating)[]> {
  const ids = members.map(({ id }) => id)
  const skills = await skillsOf(db, group, ids)
  return members.map((member) => ({ ...member, ...ratingOf(skills.get(member.id) ?? NEWCOMER) }))
}

export async function historyOf(db: Db, group: string, user: string): Promise<RatingHistory> {
  const own = rowsOf(db, user).where('group_id', '=', group)
  const { games } = await own.select(countRows().as('games')).executeTakeFirstOrThrow()
  const latest = await own
    .select(['game_id', 'ended_at', 'mu', 'sigma'])
    .orderBy('ended_at', 'desc')
    .orderBy('game_id', 'desc')
    .limit(GRAPHED_GAMES)
    .execute()
  const ratings = latest
    .toReversed()
    .map((row) => ({ game: row.game_id, at: row.ended_at.toISOString(), ...ratingOf(row) }))
  return { games, ratings }
}

function rowsOf(db: Db, user: string): SelectQueryBuilder<Tables, 'ratings', object> {
  return db.selectFrom('ratings').where('user_id', '=', user)
}

export async function* exportRatings(db: Db, user: string): AsyncIterable<object> {
  const query = rowsOf(db, user).selectAll()
  for await (const row of allRows(query, { game_id: 'game_id' }))
    yield { group: row.group_id, game: row.game_id, ...ratingOf(row) }
}
