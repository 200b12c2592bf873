import { LIMITS, type Mistake } from '@nobunaga/protocol'
import { sql, type Nullable, type SelectQueryBuilder } from 'kysely'
import type { Db } from '../../base/db/database.ts'
import type { Tables } from '../../base/db/schema.ts'

type Tried = Tables & { tried: Nullable<Tables['retries']> }

/** A mistake whose loss is uncertain is kept, but never asked. */
export const IS_SURE = sql<boolean>`not (mistakes.facts #>> '{swing,unsure}')::boolean`

/** A player's mistakes, each with its retries if it has been tried. */
export function withRetries(
  db: Db,
  user: string,
): SelectQueryBuilder<Tried, 'mistakes' | 'tried', object> {
  return db
    .selectFrom('mistakes')
    .leftJoin('retries as tried', (join) =>
      join
        .onRef('tried.user_id', '=', 'mistakes.user_id')
        .onRef('tried.game_id', '=', 'mistakes.game_id')
        .onRef('tried.move', '=', 'mistakes.move'),
    )
    .where('mistakes.user_id', '=', user)
}

/** The judge whose findings are kept for a player's game, if any are. */
export async function judgeOf(
  db: Db,
  user_id: string,
  game_id: string,
): Promise<number | undefined> {
  const kept = await db
    .selectFrom('performances')
    .select('judge')
    .where((eb) => eb.and({ user_id, game_id }))
    .executeTakeFirst()
  return kept?.judge
}

/** In the order of the game. */
export async function mistakesIn(db: Db, user: string, game: string): Promise<Mistake[]> {
  return (await listed(db, user, { game })).mistakes
}

/** Those that have waited longest, and how many are due in all. */
export async function dueMistakes(
  db: Db,
  user: string,
  today: number,
): Promise<{ due: number; mistakes: Mistake[] }> {
  const { total, mistakes } = await listed(db, user, { today })
  return { due: total, mistakes }
}

async function listed(
  db: Db,
  user: string,
  which: { game: string } | { today: number },
): Promise<{ total: number; mistakes: Mistake[] }> {
  const own = withRetries(db, user)
    .innerJoin('performances as kept', (join) =>
      join
        .onRef('kept.user_id', '=', 'mistakes.user_id')
        .onRef('kept.game_id', '=', 'mistakes.game_id'),
    )
    .where(IS_SURE)
    .select(['kept.game_id as game', 'mistakes.move', 'seat', 'imported', 'ended_at'])
    .select((eb) => eb.fn.countAll().over().as('total'))
  const chosen =
    'game' in which
      ? own.where('mistakes.game_id', '=', which.game)
      : own.where('due_day', '<=', which.today).orderBy('due_day').limit(LIMITS.dueMistakes)
  const rows = await chosen.orderBy('ended_at').orderBy('game').orderBy('mistakes.move').execute()
  return {
    total: Number(rows[0]?.total ?? 0),
    mistakes: rows.map(({ game, move, seat, imported, ended_at }) => {
      return { game, move, seat, imported, endedAt: ended_at.toISOString() }
    }),
  }
}
