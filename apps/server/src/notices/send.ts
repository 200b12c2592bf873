import { json } from '../base/db/database.ts'
import type { Context } from '../base/context.ts'
import { noticeLetter } from './channels/email.ts'
import { mailOf, type Letter } from './channels/letter.ts'
import { pushPost } from './channels/push.ts'
import { announceChannel, isShared, type ChannelRow } from './channels/store.ts'
import { webhookPost } from './channels/webhook.ts'
import type { ComposedNotice } from './message.ts'
import { post } from './outbound/post.ts'
import { sendMail } from './outbound/smtp.ts'
import { Undelivered } from './outbound/undelivered.ts'

/** Tries once, and notes on the channel how it went. Resolves to the failure, if there is one. */
export async function send(
  context: Context,
  channel: ChannelRow,
  what: ComposedNotice | Letter,
  stopping?: AbortSignal,
): Promise<Undelivered | null> {
  const failure = await transmit(context, channel, what, stopping).then(
    () => null,
    (error: unknown) => {
      if (error instanceof Undelivered && !stopping?.aborted) return error
      throw error
    },
  )
  // What has gone out must not go again because the note of it failed.
  if (failure || channel.failing)
    await note(context, channel, failure).catch((err: unknown) =>
      context.log.warn({ err }, 'A delivery could not be noted'),
    )
  return failure
}

async function transmit(
  context: Context,
  channel: ChannelRow,
  what: ComposedNotice | Letter,
  signal?: AbortSignal,
): Promise<void> {
  const { settings } = context
  const { kind, address, push } = channel
  if ('link' in what) return sendMail(settings, mailOf(address, what), signal)
  if (kind === 'email')
    return transmit(context, channel, await noticeLetter(context, channel, what), signal)
  const request = push
    ? await pushPost(context, { endpoint: address, keys: push }, what)
    : webhookPost(channel, what, context.address.url)
  return post(request, settings.OUTBOUND_ALLOW, signal)
}

async function note(
  context: Context,
  channel: ChannelRow,
  failure: Undelivered | null,
): Promise<void> {
  const { database, clock, hub, log } = context
  const { id, kind } = channel
  const last = failure && {
    at: new Date(clock.now()).toISOString(),
    cause: failure.why,
    detail: failure.detail,
    reply: failure.reply,
  }
  // A relay's failures are the host's to mend.
  const level = kind === 'email' ? 'warn' : 'info'
  if (last)
    log[level]({ channel: id, kind, ...last, cure: failure.cure }, 'A notice was not delivered')
  await database.db
    .updateTable('channels')
    .set(last ? { failing: true, last_failure: json(last) } : { failing: false })
    .$if(last?.cause === 'gone', (update) => update.set({ state: 'off' }))
    .where('id', '=', id)
    .execute()
  // A player's tables show only whether they can be reached, which one more failure leaves as it is.
  const failsStill = channel.failing && last !== null && last.cause !== 'gone'
  if (failsStill && !isShared(channel)) hub.publish(channel.user_id, { topic: 'notices' })
  else await announceChannel(context, channel)
}
