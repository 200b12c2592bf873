import { json, type Db } from '../base/db/database.ts'
import type { GameStore } from '../play/games/store.ts'
import type { Context } from '../base/context.ts'
import type { Handler } from '../base/jobs/jobs.ts'
import type { PlayNews } from '../base/jobs/kinds.ts'
import { storeJob } from '../base/jobs/queue.ts'
import { moveCount, usersAt, type Table } from '../table/model/table.ts'
import { channelsAt, isShared, type ChannelRow } from './channels/store.ts'
import { deliveryJob } from './outbox.ts'
import { isTold, schedule, type DueNotice } from './schedule.ts'
import { lastChoice } from './story.ts'

/** Turns what happens at the tables into one delivery for each channel that should hear of it. */
export function playNewsHandler(context: Context, store: GameStore): Handler<'notices'> {
  const { database, clock, jobs, settings } = context
  const delayMs = settings.NOTIFY_DELAY_SECONDS * 1000

  async function queueDeliveries(table: Table, due: readonly DueNotice[]): Promise<void> {
    const game = table.id
    const channels = await channelsAt(database.db, table)
    if (channels.length === 0 && table.status !== 'playing') return
    const dueAt = clock.now()

    await database.db.transaction().execute(async (trx) => {
      const { untold, isFirst } = await markTold(trx, game, due)
      if (untold.length === 0) return
      for (const channel of channels) {
        const told = newsFor(channel, table, untold, isFirst)
        const news = told && { kind: told, game, move: moveCount(table) }
        if (news) await storeJob(trx, deliveryJob(channel, news, dueAt))
      }
    })
    if (channels.length > 0) jobs.expect({ dueAt })
  }

  return {
    atOnce: 8,
    async run({ key }) {
      const { table } = await store.load(key)
      const { due, againAt } = schedule(table, clock.now(), delayMs)
      if (due.length > 0) await queueDeliveries(table, due)
      return { againAt }
    },
  }
}

/** Notes the notices as told, and gives those that were not yet. */
async function markTold(
  trx: Db,
  game_id: string,
  due: readonly DueNotice[],
): Promise<{ untold: DueNotice[]; isFirst: boolean }> {
  // The update changes nothing, but locks the row and returns it.
  const { seat_stages: told } = await trx
    .insertInto('notice_stages')
    .values({ game_id })
    .onConflict((conflict) => conflict.column('game_id').doUpdateSet({ game_id }))
    .returningAll()
    .executeTakeFirstOrThrow()
  const untold = due.filter((notice) => !isTold(notice, { seat_stages: told }))
  const stages = { ...told, ...Object.fromEntries(untold.map(({ seat, stage }) => [seat, stage])) }
  if (untold.length > 0)
    await trx
      .updateTable('notice_stages')
      .set({ seat_stages: json(stages) })
      .where('game_id', '=', game_id)
      .execute()
  return { untold, isFirst: told === null }
}

function newsFor(
  channel: ChannelRow,
  table: Table,
  untold: readonly DueNotice[],
  isFirst: boolean,
): PlayNews['kind'] | null {
  if (channel.state !== 'on') return null
  const { kind } =
    untold.find(({ seat }) => isShared(channel) || table.chairs[seat]?.user === channel.user_id) ??
    {}
  // Someone who plays alone has just seen the end. A program behind a webhook has not.
  if (kind === 'result' || kind === 'cancelled')
    return usersAt(table).length > 1 || channel.kind === 'webhook' ? kind : null
  if (kind) return kind
  // The notice of a first turn tells of the start too, and whoever has moved knows of it.
  return isFirst && lastChoice(table, channel.user_id) < 0 ? 'start' : null
}
