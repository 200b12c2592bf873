import { withWholeDeck, type Move } from '@nobunaga/engine'
import { LIMITS, Refusal } from '@nobunaga/protocol'
import { idempotencyOf } from '../../people/accounts/idempotency.ts'
import { playingAt, type GameContext } from '../games/requests.ts'
import { handlers } from '../../base/http/api.ts'
import { playLine } from '../../table/line.ts'
import type { TableState } from '../../table/model/state.ts'
import { recordOf } from '../../table/record.ts'
import { moveCount, requireSay, type Table } from '../../table/model/table.ts'
import { announceChat } from './announce.ts'
import { markRead, unreadChats, unreadInGroups } from './marks.ts'
import { chatOf, messageOf, storeMessage } from './messages.ts'

/** The talk of a table's players. Its topics go to them alone, and never to spectators. */
export const chatRoutes = handlers(({ database, clock, hub, games }: GameContext) => ({
  'POST /games/:id/chat': async (request) => {
    const { user, params, body } = request
    const game = await playingAt(games, params.id, user)
    requireSay(game.table, user)
    const { table } = game
    const move = moveFor(table, body.move)
    const row = await storeMessage(database, {
      chat_id: table.id,
      user_id: user,
      at: new Date(clock.now()),
      move,
      line: lineFor(game, move, body.line),
      text: body.text,
      key: idempotencyOf(request)?.id ?? null,
    })
    announceChat(hub, table)
    return messageOf(game, user, row)
  },

  'GET /games/:id/chat': async ({ user, params, query }) => {
    const game = await playingAt(games, params.id, user)
    const { limit, after = LIMITS.chatMessages + 1 } = query
    return chatOf(database.db, game, user, { limit, before: Number(after) })
  },

  'PUT /games/:id/chat/read': async ({ user, params, body }) => {
    const game = await playingAt(games, params.id, user)
    await markRead(database, game.table.id, user, body.number)
    hub.publish(user, { topic: 'chat', game: game.table.id })
  },

  'GET /me/unread': async ({ user }) => ({
    games: await unreadChats(database, games.store, user),
    groups: await unreadInGroups(database.db, user),
  }),
}))

function moveFor(table: Table, wanted: number | undefined): number {
  const last = moveCount(table)
  if (wanted === undefined || wanted === last) return last
  if (wanted > last) throw new Refusal('no-such-position', `This game has ${last} moves.`)
  if (table.endedAt === null)
    throw new Refusal('not-over', 'Only a finished game takes messages at its earlier moves.')
  return wanted
}

/** Until the end the deck is secret, and which lines are legal would tell of it. */
function lineFor(game: TableState, move: number, line: Move[] = []): Move[] | null {
  if (line.length === 0) return null
  if (!game.table.result)
    throw new Refusal('not-over', 'Only a finished game takes messages in other lines.')
  playLine(withWholeDeck(recordOf(game)), move, line)
  return line
}
