import { randomInt } from 'node:crypto'
import { readRecord, writeJson, writeNotation } from '@nobunaga/record'
import { makeGame, runCommand, type GameContext } from '../../play/games/requests.ts'
import { handlers } from '../../base/http/api.ts'
import { giveSeatBack, takeSeat } from '../../table/seats/own-seat.ts'
import { recordOf } from '../../table/record.ts'
import { viewOf } from '../../table/view.ts'
import { requireNoDaysCards } from '../deals/imported-cards.ts'
import { forkOf } from './forks.ts'
import { importRecord, sampleGame } from './imports.ts'
import { takeBack } from './takeback.ts'

const FORMATS = {
  json: { type: 'application/json; charset=utf-8', write: writeJson },
  text: { type: 'text/plain; charset=utf-8', write: writeNotation },
}

/** Records, and the games that begin with moves already made. */
export const recordRoutes = handlers((context: GameContext) => ({
  'GET /games/:id/record': async ({ params, query }, reply) => {
    const record = recordOf(await context.games.store.load(params.id))
    const { type, write } = FORMATS[query.format]
    reply.type(type).serializer(write)
    return record
  },

  'GET /sample': async () => viewOf(await sampleGame(context.games), null),

  'POST /imports': makeGame(context.games, async ({ user, body = new Uint8Array() }, id) => {
    const record = readRecord(body)
    await requireNoDaysCards(context, user, record.deck)
    return importRecord(context.games, id, user, record)
  }),

  'PUT /games/:id/my-seat': runCommand(context.games, ({ user, body }) =>
    takeSeat(user, body.seat, body.invite),
  ),

  'DELETE /games/:id/my-seat': runCommand(context.games, ({ user }) => giveSeatBack(user)),

  'POST /games/:id/takeback': async ({ user, params, body }) =>
    viewOf(await takeBack(context.games, params.id, user, body.version), user),

  'POST /games/:id/forks': makeGame(context.games, async ({ user, params, body }, id) => {
    const { games } = context
    const moment = { now: context.clock.now(), chance: (below: number) => randomInt(below) }
    const events = forkOf(await games.store.load(params.id), user, body, moment)
    return games.create(id, { events })
  }),
}))
