import { sql } from 'kysely'
import { wordsIn } from '@nobunaga/words/all'
import { makeLink } from '../../people/accounts/links.ts'
import { hashOf, makeSecret } from '../../people/accounts/secret.ts'
import type { Db } from '../../base/db/database.ts'
import type { Context } from '../../base/context.ts'
import type { ComposedNotice } from '../message.ts'
import { waitFor } from '../quotas.ts'
import { timeOf } from '../time-left.ts'
import type { Letter } from './letter.ts'
import { channelsOf, type ChannelRow } from './store.ts'

const CONFIRM_MS = 2 * 24 * 3600 * 1000
const SIGN_IN_MS = 30 * 60_000
const NOTICE_LINK_MS = 7 * 24 * 3600 * 1000
/** More than the retries make while a link lasts. */
const LINKS_KEPT = 100

export async function noticeLetter(
  { database, address, clock }: Context,
  { user_id: user, language, unsubscribe_token: token }: ChannelRow,
  { kind, game, title, lines, path }: ComposedNotice,
): Promise<Letter> {
  const { t } = wordsIn(language)
  const buttons: Partial<Record<ComposedNotice['kind'], string>> = {
    turn: t('messages.mail.move'),
    deadline: t('messages.mail.move'),
    result: t('messages.mail.watch'),
    test: t('messages.mail.home'),
  }
  const link = await makeLink(database.db, address.url, {
    user,
    kind: 'mail',
    now: clock.now(),
    lifetimeMs: NOTICE_LINK_MS,
    next: path,
  })
  const unsubscribe = {
    page: `${address.url}/unsubscribe#${token}`,
    oneClick: `${address.url}/api/unsubscribe/${token}`,
  }
  const button = buttons[kind] ?? t(game ? 'messages.mail.open' : 'messages.mail.home')
  return { language, title, lines, button, link, footnote: t('messages.mail.signsIn'), unsubscribe }
}

/**
 * Its secret is made as it goes out, so that the outbox never holds one. The links of earlier
 * copies stay good, as any of them may be the one that arrived.
 */
export async function confirmLetter(context: Context, channel: ChannelRow): Promise<Letter | null> {
  const left = confirmTimeLeft(channel, context.clock.now())
  if (channel.state !== 'unconfirmed' || left <= 0) return null
  const secret = makeSecret()
  await context.database.db
    .updateTable('channels')
    .set({
      confirm_hashes: sql`(array_prepend(${hashOf(secret)}::text, confirm_hashes))[1:${sql.lit(LINKS_KEPT)}]`,
    })
    .where('id', '=', channel.id)
    .execute()
  const link = `${context.address.url}/confirm-email#${secret}`
  // To the minute, so that a link of 2 days less a second is not called one of 48 hours.
  return askedFor(context.database.db, channel, 'confirm', link, Math.round(left / 60_000) * 60_000)
}

export function confirmTimeLeft({ created_at }: ChannelRow, now: number): number {
  return created_at.getTime() + CONFIRM_MS - now
}

/** Whoever asked for it longer ago than a link lasts is no longer waiting for one. */
export async function signInLetter(
  context: Context,
  channel: ChannelRow,
  askedAt: number,
  next?: string,
): Promise<Letter | null> {
  if (context.clock.now() > askedAt + SIGN_IN_MS) return null
  const { database, address, clock } = context
  // A stranger who uses the quota up must not leave the address's owner without a link that works.
  const wait = await waitFor(context, { quota: 'sign-in', receiver: channel.address })
  const lifetimeMs = Math.max(SIGN_IN_MS, wait)
  const link = await makeLink(database.db, address.url, {
    user: channel.user_id,
    kind: 'mail',
    now: clock.now(),
    lifetimeMs,
    next,
  })
  return askedFor(database.db, channel, 'signIn', link, lifetimeMs)
}

/** Whether a sign-in link can be mailed to this player. */
export async function canBeMailed({ database, settings }: Context, user: string): Promise<boolean> {
  if (settings.SMTP_URL === undefined) return false
  const channels = await channelsOf(database.db, user)
  return channels.some(({ kind, state }) => kind === 'email' && state !== 'unconfirmed')
}

export async function ownerName(db: Db, { user_id }: ChannelRow): Promise<string> {
  const owner = db.selectFrom('users').select('name').where('id', '=', user_id)
  return (await owner.executeTakeFirst())?.name ?? ''
}

async function askedFor(
  db: Db,
  channel: ChannelRow,
  what: 'confirm' | 'signIn',
  link: string,
  lifetimeMs: number,
): Promise<Letter> {
  const { language } = channel
  const { t } = wordsIn(language)
  const values = { name: await ownerName(db, channel), time: timeOf(language, lifetimeMs) }
  const button = t(`messages.mail.${what}`, values)
  const title = t('messages.plainSubject', { title: button })
  const lines = [t(`messages.mail.${what}Text`, values)]
  return { language, title, lines, button, link, footnote: t('messages.mail.notYou') }
}
