import { LIMITS, Refusal, type Note } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'
import { seatedAt, type GameContext } from '../games/requests.ts'
import { handlers } from '../../base/http/api.ts'
import { badFields } from '../../base/http/validate.ts'

/** A note belongs to the account, so a second key to its seat does not open it. */
export const noteRoutes = handlers(({ games, hub, database: { db } }: GameContext) => ({
  'GET /games/:id/note': async ({ user, params }) =>
    noteOf(db, user, (await seatedAt(games, params.id, user)).table.id),

  'PUT /games/:id/note': async ({ user, params, body: { text, revision } }) => {
    const { id } = (await seatedAt(games, params.id, user)).table
    const { maxLength } = await noteOf(db, user, id)
    if ([...text].length > maxLength)
      throw badFields({ field: 'text', cause: `must be at most ${maxLength} characters` })
    const written = await db
      .insertInto('notes')
      .values({ user_id: user, game_id: id, text, revision: 1 })
      .onConflict((conflict) => {
        const update = conflict
          .columns(['user_id', 'game_id'])
          .doUpdateSet((eb) => ({ text, revision: eb('notes.revision', '+', 1) }))
        return revision === undefined ? update : update.where('notes.revision', '=', revision)
      })
      .returning(['text', 'revision'])
      .executeTakeFirst()
    if (written) hub.publish(user, { topic: 'note', game: id })
    const note = written ? { ...written, maxLength } : await noteOf(db, user, id)
    if (note.text !== text)
      throw new Refusal('note-changed', `The note has changed since revision ${revision}.`)
    return note
  },
}))

async function noteOf(db: Db, user: string, game: string): Promise<Note> {
  const note = await db
    .selectFrom('notes')
    .select(['text', 'revision', 'extra_length'])
    .where('user_id', '=', user)
    .where('game_id', '=', game)
    .executeTakeFirst()
  const { text = '', revision = 0, extra_length = 0 } = note ?? {}
  return { text, revision, maxLength: LIMITS.noteLength + extra_length }
}
