import { sql } from 'kysely'
import { handlers } from '../../base/http/api.ts'
import { moveCount } from '../../table/model/table.ts'
import { playingAt, type GameContext } from './requests.ts'

/** How far a player has followed a game. */
export const seenRoutes = handlers(({ games, database: { db } }: GameContext) => ({
  'GET /games/:id/seen': async ({ user, params }) => {
    const { table } = await playingAt(games, params.id, user)
    const visit = await db
      .selectFrom('visits')
      .select('move_count')
      .where('user_id', '=', user)
      .where('game_id', '=', table.id)
      .executeTakeFirst()
    return { moveCount: visit?.move_count ?? 0 }
  },

  'PUT /games/:id/seen': async ({ user, params, body }) => {
    const { table } = await playingAt(games, params.id, user)
    const move_count = Math.min(body.moveCount, moveCount(table))
    await db
      .insertInto('visits')
      .values({ user_id: user, game_id: table.id, move_count })
      .onConflict((conflict) =>
        conflict
          .columns(['user_id', 'game_id'])
          .doUpdateSet({ move_count: sql`greatest(visits.move_count, excluded.move_count)` }),
      )
      .execute()
  },
}))
