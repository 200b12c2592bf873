import { DAY_MS } from '@nobunaga/protocol'
import { setMaxListeners } from 'node:events'
import { hasBlocked } from '../people/accounts/blocks.ts'
import { hashOf } from '../people/accounts/secret.ts'
import { marksOf } from '../play/chat/marks.ts'
import { asGroupHears } from '../play/games/group.ts'
import type { GameStore } from '../play/games/store.ts'
import type { Context } from '../base/context.ts'
import type { Db } from '../base/db/database.ts'
import type { Handler, Handlers } from '../base/jobs/jobs.ts'
import type { DeliveryKind, GamelessNews, LetterNews, News } from '../base/jobs/kinds.ts'
import { storeJob, type NewJob } from '../base/jobs/queue.ts'
import { holdForMorning } from '../play/availability/held.ts'
import type { TableState } from '../table/model/state.ts'
import { accountsOf, usersAt } from '../table/model/table.ts'
import { confirmLetter, signInLetter } from './channels/email.ts'
import type { Letter } from './channels/letter.ts'
import { channelsOf, findChannel, isShared, type ChannelRow } from './channels/store.ts'
import { compose } from './compose.ts'
import type { ComposedNotice } from './message.ts'
import { giveBack, takeShares, type Share } from './quotas.ts'
import { send } from './send.ts'
import { isStillTrue } from './still-true.ts'

/** Each kind of channel has its own lanes, so a stalled mail server holds up no push. */
const LANES = {
  email: { atOnce: 8, anOwner: 4, aReceiver: 2 },
  push: { atOnce: 64, anOwner: 16, aReceiver: 4 },
  webhook: { atOnce: 256, anOwner: 64, aReceiver: 8 },
} as const

const FIRST_RETRY_MS = 2000
const LONGEST_RETRY_MS = 3600 * 1000
/** A relay's daily quota may be spent for a whole day, and by the backlog for another. */
const GIVE_UP_MS = { email: 3 * DAY_MS, push: DAY_MS, webhook: DAY_MS } as const

/** It replaces an earlier one of its kind and subject, so a dead receiver's queue does not grow. */
export function deliveryJob(channel: ChannelRow, news: News, now: number): NewJob {
  // A claim that is withdrawn must not take the place of one for another seat.
  const whose = news.kind === 'claim' ? ` ${news.holder}` : ''
  return {
    kind: `deliver-${channel.kind}`,
    key: `${channel.id} ${news.kind} ${subjectOf(news)}${whose}`,
    dueAt: now,
    owner: channel.user_id,
    receiver: hashOf(channel.address),
    payload: { channel: channel.id, news, since: now },
  }
}

function subjectOf(news: News): string {
  if ('season' in news) return news.season
  return 'group' in news ? news.group : (news.game ?? '')
}

function isLetter(news: News): news is LetterNews {
  return news.kind === 'confirm' || news.kind === 'sign-in'
}

/** To the players' own channels. In a transaction, it is stored with what it tells of. */
export async function storeDeliveries(
  db: Db,
  users: readonly string[],
  news: GamelessNews,
  now: number,
): Promise<void> {
  // In one order, so that two transactions cannot wait for each other's rows.
  for (const user of users.toSorted())
    for (const channel of await channelsOf(db, user))
      if (channel.state === 'on') await storeJob(db, deliveryJob(channel, news, now))
}

export function deliveryHandlers(
  context: Context,
  store: GameStore,
  claimedHolders: (game: TableState) => Promise<string[]>,
  composeGameless: (
    context: Context,
    news: GamelessNews,
    to: ChannelRow,
  ) => Promise<ComposedNotice | null>,
): Handlers<DeliveryKind> {
  const { database, clock } = context

  /** `null` for what is no longer true, or no longer wanted. */
  async function wordsFor(
    channel: ChannelRow,
    news: News,
    since: number,
  ): Promise<ComposedNotice | Letter | null> {
    if (isLetter(news))
      return news.kind === 'sign-in'
        ? signInLetter(context, channel, since, news.next)
        : confirmLetter(context, channel)
    if (channel.state !== 'on') return null
    if (news.game === null) return composeGameless(context, news, channel)
    const stored = await store.load(news.game)
    const { group_id: group } = channel
    const state = group ? await asGroupHears(database.db, group, stored) : stored
    if (!state) return null
    const user = isShared(channel) ? null : channel.user_id
    if (news.kind === 'invitation' && user && (await hasBlocked(database.db, user, news.by)))
      return null
    const claimed = news.kind === 'claim' ? await claimedHolders(state) : []
    const now = clock.now()
    if (!isStillTrue(news, user, { table: state.table, now, claimed })) return null
    const unread = await unreadBy(user, state)
    return compose(news, state, { user, language: channel.language, unread }, now)
  }

  /** A chat is its players' alone, so a shared webhook hears nothing of it. */
  async function unreadBy(user: string | null, { table }: TableState): Promise<number> {
    if (user === null || !usersAt(table).includes(user)) return 0
    return (await marksOf(database.db, table.id, accountsOf(table, user))).unread
  }

  const run: Handler<DeliveryKind>['run'] = async (job, stopping) => {
    const { channel: id, news, since } = job.payload
    const channel = await findChannel(database.db, 'id', id)
    if (!channel) return undefined
    // A mail that was asked for, and a table's webhook, do not wait.
    const sleeper = !isLetter(news) && !isShared(channel) && channel.user_id
    if (sleeper && (await holdForMorning(database.db, job, sleeper, clock.now()))) return undefined

    // Every delivery under way listens for the stop, which Node.js would take for a leak.
    setMaxListeners(0, stopping)
    const words = await wordsFor(channel, news, since)
    if (!words) return undefined
    const shares = sharesOf(channel, news)
    const held = await takeShares(context, shares)
    if (held > 0) {
      // As a new job, whose day of retries begins then.
      await context.jobs.add(deliveryJob(channel, news, clock.now() + held))
      return undefined
    }

    const failure = await send(context, channel, words, stopping).catch(async (error: unknown) => {
      await giveBack(context, shares)
      throw error
    })
    if (!failure) return undefined
    await giveBack(context, shares)
    return failure.retryAfter === null
      ? undefined
      : retry(channel, since, clock.now(), failure.retryAfter)
  }

  return {
    'deliver-email': { ...LANES.email, run },
    'deliver-push': { ...LANES.push, run },
    'deliver-webhook': { ...LANES.webhook, run },
  }
}

/** A delivery waits as long again as it has waited already, which doubles each pause. */
function retry(
  { kind }: ChannelRow,
  since: number,
  now: number,
  leastWait: number,
): { againAt: number } | undefined {
  const backOff = Math.min(Math.max(now - since, FIRST_RETRY_MS), LONGEST_RETRY_MS)
  const againAt = now + Math.max(backOff, leastWait)
  return againAt < since + GIVE_UP_MS[kind] ? { againAt } : undefined
}

/** What someone else can cause again and again is held to the receiver's quotas. */
function sharesOf({ address }: ChannelRow, news: News): Share[] {
  const receiver = `${address} ${subjectOf(news)}`
  if (news.kind === 'cancel-request' || news.kind === 'removed' || news.kind === 'join-request')
    return [{ quota: news.kind, receiver }]
  if (news.kind === 'invitation')
    return [
      { quota: 'invitation-from', receiver: `${address} ${news.by}` },
      { quota: 'invitation', receiver: address },
    ]
  if (news.kind === 'report' || news.kind === 'public')
    return [{ quota: news.kind, receiver: address }]
  if ('season' in news) return [{ quota: 'season', receiver: address }]
  if (news.kind !== 'claim') return []
  // A stranger can claim a seat at every listed table.
  return [
    { quota: 'claim-at-table', receiver },
    { quota: 'claim', receiver: address },
  ]
}
