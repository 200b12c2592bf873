import { MailOwner, Refusal } from '@nobunaga/protocol'
import { sql } from 'kysely'
import { voidLinks } from '../../people/accounts/links.ts'
import { hashOf, makeSecret } from '../../people/accounts/secret.ts'
import type { Context } from '../../base/context.ts'
import { handlers } from '../../base/http/api.ts'
import { confirmTimeLeft, ownerName } from '../channels/email.ts'
import {
  announceChannel,
  dropChannel,
  findChannel,
  showChannel,
  type ChannelRow,
} from '../channels/store.ts'
import { deliveryJob } from '../outbox.ts'
import { giveBack, mailboxOf, requireShare } from '../quotas.ts'
import { addChannel } from './actions.ts'

/** Someone who lost a sign-in may well have made a second account with the same address. */
const ACCOUNTS_AN_ADDRESS = 5

export const emailRoutes = handlers((context: Context) => {
  const { database, clock, jobs, settings } = context
  const { db } = database

  async function mayWriteTo(email: string, quota: 'confirm' | 'sign-in'): Promise<void> {
    if (!settings.SMTP_URL) throw new Refusal('mail-off', 'This server has no SMTP_URL.')
    // Only a confirmed address gets a link, so its other spellings need not count.
    await requireShare(context, { quota, receiver: quota === 'confirm' ? mailboxOf(email) : email })
  }

  async function toConfirm(token: string): Promise<ChannelRow> {
    const channel = await db
      .selectFrom('channels')
      .selectAll()
      .where('confirm_hashes', '@>', sql<string[]>`array[${hashOf(token)}::text]`)
      .executeTakeFirst()
    if (channel && confirmTimeLeft(channel, clock.now()) > 0) return channel
    throw new Refusal('mail-link-expired', 'This link has expired, or has been replaced.')
  }

  const ownerOf = async (channel: ChannelRow): Promise<MailOwner> => ({
    name: await ownerName(db, channel),
    email: channel.address,
    state: channel.state,
  })

  return {
    'PUT /me/email': async ({ user, body }) => {
      const { email, language } = body
      await mayWriteTo(email, 'confirm')
      const place = `unconfirmed ${user}`
      const before = await findChannel(db, 'place', place)
      const channel = await addChannel(context, {
        user_id: user,
        kind: 'email',
        address: email,
        place,
        state: 'unconfirmed',
        language,
        unsubscribe_token: makeSecret(),
        // Asking again must not end the link of a mail that is only slow.
        confirm_hashes: before?.address === email ? before.confirm_hashes : null,
      })
      await jobs.add(deliveryJob(channel, { kind: 'confirm', game: null }, clock.now()))
      return showChannel(channel)
    },

    'POST /email-confirmations/preview': async ({ body }) => ownerOf(await toConfirm(body.token)),

    'POST /email-confirmations': async ({ body }) => {
      const { id, user_id, address, state } = await toConfirm(body.token)
      const place = `email ${user_id}`
      await db.transaction().execute(async (trx) => {
        const confirmed = await trx
          .updateTable('channels')
          .set({ state: 'on' })
          .where('id', '=', id)
          .where('state', '=', 'unconfirmed')
          .returning('id')
          .executeTakeFirst()
        if (!confirmed) return
        await dropChannel(trx, 'place', place)
        await trx.updateTable('channels').set({ place }).where('id', '=', id).execute()
        await voidLinks(trx, user_id, 'mail')
      })
      if (state === 'unconfirmed')
        await giveBack(context, [{ quota: 'confirm', receiver: mailboxOf(address) }])
      const channel = await toConfirm(body.token)
      await announceChannel(context, channel)
      return ownerOf(channel)
    },

    'POST /sign-in-mails': async ({ body: { email, next } }) => {
      await mayWriteTo(email, 'sign-in')
      const channels = await db
        .selectFrom('channels')
        .selectAll()
        .where('kind', '=', 'email')
        .where('address', '=', email)
        .where('state', '<>', 'unconfirmed')
        .orderBy('created_at', 'desc')
        .limit(ACCOUNTS_AN_ADDRESS)
        .execute()
      for (const channel of channels)
        await jobs.add(deliveryJob(channel, { kind: 'sign-in', game: null, next }, clock.now()))
    },
  }
})
