import type { Context } from '../base/context.ts'
import type { Change, Planner } from '../play/games/change.ts'
import type { GameStore } from '../play/games/store.ts'
import type { Handler } from '../base/jobs/jobs.ts'
import type { GameNews, InvitationNews, PlayNews, SeatNews } from '../base/jobs/kinds.ts'
import { isCancellationNews } from '../table/leaving/cancel.ts'
import type { TableEvent } from '../table/model/events.ts'
import { holderOfKey, keyFor } from '../table/seats/keys.ts'
import { hostOf, usersAt, type Table } from '../table/model/table.ts'
import { channelsAt, channelsOf, type ChannelRow } from './channels/store.ts'
import { deliveryJob } from './outbox.ts'

/** Without `to`, it is for everyone at the table, and the table's webhook. */
type Addressed = (
  Omit<SeatNews, 'game'> | Omit<InvitationNews, 'game'> | Omit<PlayNews, 'game'>
) & { readonly to?: string }

/** What players do to each other, apart from moves, is stored for telling with its commit. */
export function planSeatNews(delayMs: number): Planner {
  return (change) => {
    const game = change.after.table.id
    const all = change.events.flatMap((event) => newsOf(event, change))
    // A player with guests leaves several seats at once, and a commit holds a key only once.
    const byKey = new Map(all.map((one) => [`${game} ${one.kind} ${one.to ?? ''}`, one]))
    return [...byKey].map(([key, { to, ...news }]) => ({
      kind: 'tell',
      key,
      // Those who are at the table answer a request before it goes out.
      dueAt: change.now + (news.kind === 'cancel-request' ? delayMs : 0),
      payload: { news: { ...news, game }, to },
    }))
  }
}

function newsOf(event: TableEvent, { before, after: { table } }: Change): Addressed[] {
  if (event.type === 'invited') return [{ kind: 'invitation', by: event.by, to: event.user }]
  if (event.type === 'opened' && event.invited?.length) {
    // A table's webhook is where friends without a channel of their own hear of a rematch.
    const readers = event.follows ? [...event.invited, undefined] : event.invited
    return readers.map((to) => ({ kind: 'invitation', by: event.by, to }))
  }
  if (event.type === 'uninvited' && event.declined) {
    const inviter = table.invitations.find(({ user }) => user === event.user)?.by
    return usersAt(table)
      .filter((user) => user === inviter || user === hostOf(table))
      .map((to) => ({ kind: 'declined', to }))
  }
  // The end of a game that has begun is told by its own job.
  if (event.type === 'cancelled' && !table.play)
    return usersAt(table)
      .filter((user) => isCancellationNews(table, user))
      .map((to) => ({ kind: 'cancelled', move: 0, to }))
  if (event.type === 'cancel-voted' && event.agrees && table.status === 'playing')
    return [{ kind: 'cancel-request' }]
  if (event.type === 'handed-over' && (event.why === 'missed' || event.why === 'silent'))
    return [{ kind: 'stand-in', to: table.chairs[event.seat]?.user }]
  if (event.type === 'key-given') {
    const key = keyFor(table, event.claim)
    return key ? [{ kind: 'key', to: holderOfKey(table, key) }] : []
  }
  if (event.type === 'unseated' && event.removed && before)
    return usersAt(before.table)
      .filter((user) => !usersAt(table).includes(user))
      .map((to) => ({ kind: 'removed', to }))
  return []
}

export function seatNewsHandler(context: Context, store: GameStore): Handler<'tell'> {
  const { db } = context.database
  return {
    atOnce: 8,
    async run({ payload: { news, to, only } }) {
      const channels = to ? channelsOf(db, to) : channelsAt(db, (await store.load(news.game)).table)
      const wanted = (await channels).filter(({ kind }) => !only || kind === only)
      await queueDeliveries(context, wanted, news)
      return undefined
    },
  }
}

/** The other players must approve a claim, and whoever has the seat should know of it. */
export async function notifyOfClaim(context: Context, table: Table, holder: string): Promise<void> {
  const news = { kind: 'claim', game: table.id, holder } as const
  await queueDeliveries(context, await channelsAt(context.database.db, table), news)
}

async function queueDeliveries(
  context: Context,
  channels: ChannelRow[],
  news: GameNews,
): Promise<void> {
  for (const channel of channels)
    if (channel.state === 'on')
      await context.jobs.add(deliveryJob(channel, news, context.clock.now()))
}
