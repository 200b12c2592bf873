import { Refusal, type Channel } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import {
  announceChannel,
  channelsOf,
  findChannel,
  isEndedPush,
  isShared,
  putChannel,
  showChannel,
  type ChannelRow,
  type NewChannel,
} from '../channels/store.ts'
import { composeTest } from '../compose.ts'
import { clearanceOf } from '../outbound/guard.ts'
import { giveBack, requireShare } from '../quotas.ts'
import { send } from '../send.ts'

/** An address that can never be reached is refused here. The guard looks again at each delivery. */
export async function addChannel(context: Context, channel: NewChannel): Promise<ChannelRow> {
  const { database, clock, settings } = context
  const forbidden =
    channel.kind !== 'email' &&
    clearanceOf(new URL(channel.address), settings.OUTBOUND_ALLOW) === 'forbidden'
  if (forbidden)
    throw new Refusal(
      'forbidden-address',
      'This server sends only to public HTTPS addresses, and to those in OUTBOUND_ALLOW.',
    )
  const row = await putChannel(database.db, channel, clock.now())
  if (!isShared(row)) await markAsked(context, row.user_id)
  await announceChannel(context, row)
  return row
}

/** Notes the player's answer as it stands, so that they are asked again only if push is lost. */
export async function markAsked({ database, address }: Context, user_id: string): Promise<void> {
  const channels = await channelsOf(database.db, user_id)
  const had_push = channels.some(({ kind, state }) => kind === 'push' && state === 'on')
  const answer = { site: address.url, had_push }
  await database.db
    .insertInto('notice_prompts')
    .values({ user_id, ...answer })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(answer))
    .execute()
}

/** A test goes past the outbox, as someone is waiting to hear how it went. */
export async function sendTest(context: Context, channel: ChannelRow): Promise<Channel> {
  const { id, kind, state, address } = channel
  if (state === 'unconfirmed')
    throw new Refusal('unconfirmed-address', 'Confirm this address first.')
  if (state === 'on' || kind === 'email') {
    // A webhook may lead to other people. A confirmed address or a subscription is one's own.
    const share = { quota: 'test', receiver: address.split(/[?#]/)[0] ?? '' } as const
    if (kind === 'webhook') await requireShare(context, share)
    const failure = await send(context, channel, composeTest(channel.language, channel.game_id))
    if (failure && kind === 'webhook') await giveBack(context, [share])
  }
  const after = await findChannel(context.database.db, 'id', id)
  if (!after || isEndedPush(after)) throw new Refusal('no-such-channel', 'This channel has ended.')
  return showChannel(after)
}
