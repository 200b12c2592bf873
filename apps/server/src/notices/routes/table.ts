import { randomUUID } from 'node:crypto'
import { Refusal } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import { seatedAt, withSayAt, type GameContext } from '../../play/games/requests.ts'
import { handlers } from '../../base/http/api.ts'
import { requireNoSecret } from '../../table/model/deal.ts'
import { isGone } from '../../table/model/table.ts'
import {
  announceChannel,
  channelsAt,
  dropChannel,
  findChannel,
  isShared,
  showChannel,
  type ChannelRow,
} from '../channels/store.ts'
import { addChannel, sendTest } from './actions.ts'

const placeOf = (game: string): string => `table ${game}`

/** Nothing is copied once `to` has opened, as its players may have changed their webhook since. */
export async function carryWebhook(
  context: Context,
  from: string,
  to: string,
  leftOut: readonly string[],
): Promise<void> {
  const { db } = context.database
  const old = await findChannel(db, 'place', placeOf(from))
  if (old?.state !== 'on' || leftOut.includes(old.user_id)) return
  if (await db.selectFrom('games').select('id').where('id', '=', to).executeTakeFirst()) return
  const fresh = { id: randomUUID(), created_at: new Date(context.clock.now()), failing: false }
  await db
    .insertInto('channels')
    .values({ ...old, ...fresh, game_id: to, place: placeOf(to), last_failure: null })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
}

/** For those who sit at a table: its webhook, and who cannot be reached. */
export const tableNoticeRoutes = handlers((context: GameContext) => {
  const { database, settings, games } = context
  const { db } = database

  const works = ({ kind, state, failing }: ChannelRow): boolean =>
    state === 'on' && !failing && (kind !== 'email' || settings.SMTP_URL !== undefined)

  return {
    'GET /games/:id/notices': async ({ user, params }) => {
      const { table } = await seatedAt(games, params.id, user)
      const channels = await channelsAt(db, table)
      const reached = channels
        .filter((one) => !isShared(one) && works(one))
        .map((one) => one.user_id)
      const unreachable = table.chairs.flatMap(({ user, guest }, seat) =>
        user && guest === undefined && !isGone(table.chairs[seat]) && !reached.includes(user)
          ? [seat]
          : [],
      )
      const webhook = channels.find((one) => one.game_id)
      const groupWebhook = channels.some((one) => one.group_id && works(one)) || undefined
      return { unreachable, webhook: webhook ? showChannel(webhook) : null, groupWebhook }
    },

    'PUT /games/:id/webhook': async ({ user, params, body }) => {
      const game = await withSayAt(games, params.id, user)
      requireNoSecret(game.table, context.clock.now())
      const { id } = game.table
      const { url: address, language, format = null } = body
      const whose = { user_id: user, game_id: id, place: placeOf(id) }
      return showChannel(
        await addChannel(context, { ...whose, kind: 'webhook', address, language, format }),
      )
    },

    'POST /games/:id/webhook/test': async ({ user, params }) => {
      const game = await withSayAt(games, params.id, user)
      const channel = await findChannel(db, 'place', placeOf(game.table.id))
      if (!channel) throw new Refusal('no-such-channel', 'This table has no webhook.')
      return sendTest(context, channel)
    },

    'DELETE /games/:id/webhook': async ({ user, params }) => {
      const game = await withSayAt(games, params.id, user)
      await dropChannel(db, 'place', placeOf(game.table.id))
      await announceChannel(context, { user_id: user, game_id: game.table.id })
    },
  }
})
