import { Refusal } from '@nobunaga/protocol'
import { handlers } from '../../base/http/api.ts'
import { makeMove } from '../../table/turns/moves.ts'
import { tableAfter, withSittersOf } from '../../table/record.ts'
import { listsOf, sealChoices, withdrawChoices } from '../../table/turns/sealing.ts'
import { giveSignals, hideChoices, pastSignals, showChoices } from '../../table/turns/signals.ts'
import { viewOf } from '../../table/view.ts'
import { runCommand, seatedAt, type GameContext } from './requests.ts'

/** Looking at a game, and moving in it. */
export const playRoutes = handlers(({ games }: GameContext) => ({
  'GET /games/:id': async ({ user, params }) => viewOf(await games.store.load(params.id), user),

  'POST /games/:id/moves': async ({ user, params, body, headers }, reply) => {
    const game = await games.execute(params.id, makeMove(user, body.version, body.move), user)
    if (!headers.prefer?.includes('return=minimal')) return viewOf(game, user)
    reply.code(204)
    return undefined
  },

  'GET /games/:id/positions/:n': async ({ user, params: { id, n } }) => {
    const { game, stream } = await games.store.loadStream(id)
    const table = tableAfter(id, stream, n)
    if (!table) throw new Refusal('no-such-position', `This game has no position ${n}.`)
    return viewOf({ ...game, table: withSittersOf(game.table, table) }, user)
  },

  'PUT /games/:id/choices': runCommand(games, ({ user, body }) => sealChoices(user, body)),

  'DELETE /games/:id/choices': runCommand(games, ({ user }) => withdrawChoices(user)),

  'GET /games/:id/choices': async ({ user, params }) => ({
    lists: listsOf((await seatedAt(games, params.id, user)).table, user),
  }),

  'PUT /games/:id/shown-choices': runCommand(games, ({ user, body }) =>
    showChoices(user, body.version),
  ),

  'DELETE /games/:id/shown-choices': runCommand(games, ({ user }) => hideChoices(user)),

  'PUT /games/:id/signals': runCommand(games, ({ user, body }) => giveSignals(user, body)),

  'GET /games/:id/signals': async ({ user, params }) => ({
    moves: pastSignals(await games.store.load(params.id), user),
  }),
}))
