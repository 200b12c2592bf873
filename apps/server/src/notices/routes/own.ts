import { MyNotices, Refusal } from '@nobunaga/protocol'
import { voidLinks } from '../../people/accounts/links.ts'
import type { Context } from '../../base/context.ts'
import { handlers } from '../../base/http/api.ts'
import { pushKeys } from '../channels/push.ts'
import {
  announceChannel,
  channelsOf,
  dropChannel,
  dropEndedPush,
  isEndedPush,
  showChannel,
  type ChannelRow,
} from '../channels/store.ts'
import { addChannel, markAsked, sendTest } from './actions.ts'

/** A player's own channels, of any kind. */
export const ownRoutes = handlers((context: Context) => {
  const { db } = context.database

  async function noticesOf(user: string, signIn: string | undefined): Promise<MyNotices> {
    const site = context.address.url
    const all = await channelsOf(db, user)
    const channels = all.filter((channel) => !isEndedPush(channel))
    const prompt = await db
      .selectFrom('notice_prompts')
      .selectAll()
      .where('user_id', '=', user)
      .executeTakeFirst()
    const ownPushes = all
      .filter(({ push, sign_in_id }) => push && sign_in_id === signIn)
      .map((own) => ({ endpoint: own.address, ended: isEndedPush(own), language: own.language }))
    const ownPush = ownPushes.at(-1)

    // A browser subscribes for one address, so a server that has moved must ask again.
    const moved = prompt?.site !== site && channels.some(({ push }) => push && push.site !== site)
    const ended = !!ownPush?.ended || (prompt?.had_push && !channels.some(({ push }) => push))
    const askAgain = moved ? 'moved' : ended ? 'ended' : undefined
    const { publicKey: pushKey } = await pushKeys(db)
    const ask = !prompt || askAgain !== undefined
    return { channels: channels.map(showChannel), ask, askAgain, ownPush, ownPushes, pushKey }
  }

  async function ownChannel(user: string, id: string): Promise<ChannelRow> {
    const channel = (await channelsOf(db, user)).find((one) => one.id === id)
    if (!channel) throw new Refusal('no-such-channel', 'You have no channel with this id.')
    return channel
  }

  return {
    'GET /me/notices': ({ user, signIn }) => noticesOf(user, signIn?.id),

    'PATCH /me/notices': async ({ user, signIn, body }) => {
      const { language, asked, mail } = body
      const mine = db
        .updateTable('channels')
        .where('user_id', '=', user)
        .where('game_id', 'is', null)
        .where('group_id', 'is', null)
      if (language) await mine.set({ language }).execute()
      if (asked) {
        await dropEndedPush(db, signIn?.id)
        await markAsked(context, user)
      }
      if (mail !== undefined) {
        const state = mail ? 'on' : 'off'
        await mine.set({ state }).where('place', '=', `email ${user}`).execute()
        await announceChannel(context, { user_id: user, game_id: null })
      }
      context.hub.publish(user, { topic: 'notices' })
      return noticesOf(user, signIn?.id)
    },

    'PUT /me/webhook': async ({ user, body }) => {
      const user_id = user
      const { url: address, language, format = null } = body
      const place = `webhook ${user_id}`
      return showChannel(
        await addChannel(context, { user_id, kind: 'webhook', address, place, language, format }),
      )
    },

    'POST /me/channels/:channel/test': async ({ user, params }) =>
      sendTest(context, await ownChannel(user, params.channel)),

    'DELETE /me/channels/:channel': async ({ user, params }) => {
      const channel = await ownChannel(user, params.channel)
      await db.transaction().execute(async (trx) => {
        await dropChannel(trx, 'id', channel.id)
        if (channel.kind === 'email' && channel.state !== 'unconfirmed')
          await voidLinks(trx, channel.user_id, 'mail')
      })
      if (channel.push) await markAsked(context, user)
      await announceChannel(context, channel)
    },
  }
})
