import { GameParams, Note } from '@nobunaga/protocol'
import { SIGNED_IN } from '../accounts/guard.ts'
import type { Db } from '../db/database.ts'
import type { Games } from '../games/execute.ts'
import { seatedAt } from '../games/seated.ts'
import type { Api } from '../http/api.ts'

/** A note belongs to the account, so it does not go along with a claimed seat. */
export function noteRoutes(api: Api, games: Games, db: Db): void {
  const schema = { security: SIGNED_IN, params: GameParams, response: { 200: Note } }

  api.get(
    '/games/:id/note',
    { schema: { ...schema, summary: 'One’s private note on a game' } },
    async (request) => {
      const { user, game } = await seatedAt(games, request)
      const note = await db
        .selectFrom('notes')
        .select('text')
        .where('user_id', '=', user)
        .where('game_id', '=', game.table.id)
        .executeTakeFirst()
      return note ?? { text: '' }
    },
  )

  api.put(
    '/games/:id/note',
    { schema: { ...schema, summary: 'Replace one’s private note', body: Note } },
    async (request) => {
      const { user, game } = await seatedAt(games, request)
      const { text } = request.body
      await db
        .insertInto('notes')
        .values({ user_id: user, game_id: game.table.id, text })
        .onConflict((conflict) => conflict.columns(['user_id', 'game_id']).doUpdateSet({ text }))
        .execute()
      return { text }
    },
  )
}
