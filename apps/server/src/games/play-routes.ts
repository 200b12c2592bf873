import {
  GameParams,
  NewMove,
  NewOrder,
  RecordSchema,
  Refusal,
  StandingOrder,
  View,
} from '@nobunaga/protocol'
import { z } from 'zod'
import { SIGNED_IN, userOf, viewerOf } from '../accounts/guard.ts'
import { NO_CONTENT, type Api } from '../http/api.ts'
import { makeMove } from '../table/moves.ts'
import { giveOrder, orderOf } from '../table/orders.ts'
import { recordOf, tableAfter, withSittersOf } from '../table/record.ts'
import { viewOf } from '../table/view.ts'
import { COMMAND } from './command-route.ts'
import type { Games } from './execute.ts'

const whole = z.coerce.number().int().min(0)
const PositionParams = GameParams.extend({ n: whole })
const ORDERS = { security: SIGNED_IN, params: GameParams, response: { 200: StandingOrder } }

/** Looking at a game, and moving in it. */
export function playRoutes(api: Api, games: Games): void {
  const { store } = games

  api.get(
    '/games/:id',
    { schema: { summary: 'Look at a game', params: GameParams, response: { 200: View } } },
    async (request) => viewOf(await store.load(request.params.id), viewerOf(request)),
  )

  api.post(
    '/games/:id/moves',
    {
      schema: {
        ...COMMAND,
        summary: 'Move',
        description: 'With `Prefer: return=minimal`, the reply is 204 in place of the view.',
        body: NewMove,
        response: { ...COMMAND.response, ...NO_CONTENT },
      },
    },
    async (request, reply) => {
      const [user, { version, move }] = [userOf(request), request.body]
      const game = await games.execute(request.params.id, makeMove(user, version, move))
      const minimal = request.headers.prefer?.includes('return=minimal')
      return minimal ? reply.code(204).send(undefined) : viewOf(game, user)
    },
  )

  api.get(
    '/games/:id/positions/:n',
    {
      schema: {
        summary: 'The view after n moves',
        params: PositionParams,
        response: { 200: View },
      },
    },
    async (request) => {
      const { id, n } = request.params
      const { game, stream } = await store.loadStream(id)
      const table = tableAfter(id, stream, n)
      if (!table) throw new Refusal('no-such-position', `This game has no position ${n}.`)
      return viewOf({ ...game, table: withSittersOf(game.table, table) }, viewerOf(request))
    },
  )

  api.get(
    '/games/:id/record',
    { schema: { summary: 'The record', params: GameParams, response: { 200: RecordSchema } } },
    async (request) => recordOf(await store.load(request.params.id)),
  )

  api.put(
    '/games/:id/orders',
    { schema: { ...ORDERS, summary: 'Give, change or withdraw an order', body: NewOrder } },
    async (request) => {
      const [user, order] = [userOf(request), request.body]
      const game = await games.execute(request.params.id, giveOrder(user, order))
      return orderOf(game, user, order.seat)
    },
  )

  api.get(
    '/games/:id/orders',
    {
      schema: {
        ...ORDERS,
        summary: 'One’s own order',
        querystring: z.object({ seat: whole.optional() }),
      },
    },
    async (request) =>
      orderOf(await store.load(request.params.id), userOf(request), request.query.seat),
  )
}
