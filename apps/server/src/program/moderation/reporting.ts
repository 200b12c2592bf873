import { randomUUID } from 'node:crypto'
import { LIMITS, Refusal, type NewReport } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'
import { allRows } from '../../base/db/paged.ts'
import type { Tables } from '../../base/db/schema.ts'
import { exclusively } from '../../base/db/serial.ts'
import { storeDeliveries } from '../../notices/outbox.ts'
import { requireOtherPlayer } from '../../people/accounts/blocks.ts'
import { requireMember } from '../../people/groups/members.ts'
import type { GameContext } from '../../play/games/requests.ts'
import { readFor } from '../../play/games/secrecy.ts'
import { requirePlayedSeat } from '../../table/seats/keys.ts'
import { allModerators } from './moderators.ts'

type Quoted = Omit<Tables['report_messages'], 'report_id'>

/** Copies only what the reporter can read at this moment. Resolves to the report's id. */
export async function fileReport(
  context: GameContext,
  user: string,
  report: NewReport,
): Promise<string> {
  const { db } = context.database
  const { game, group, message, text } = report
  const player = report.player.toLowerCase()
  const table = game === undefined ? undefined : (await readFor(context, game, user)).table
  if (table && message) requirePlayedSeat(table, user)
  if (group !== undefined) await requireMember(db, group, user)
  const name = await requireOtherPlayer(db, user, player)
  const chat = game ?? group
  const quoted = chat && message ? await saidAround(db, chat, message, player) : []
  const title = !message && table?.opened.by === player ? table.opened.title : undefined
  const subject = {
    player_id: player,
    game_id: game?.toLowerCase() ?? null,
    group_id: group?.toLowerCase() ?? null,
    message: message ?? null,
  }

  return exclusively(db, `reports of ${user}`, async (trx) => {
    const open = await trx
      .selectFrom('reports')
      .selectAll()
      .where((eb) => eb.and({ user_id: user, closed: false }))
      .execute()
    const fields = Object.keys(subject) as (keyof typeof subject)[]
    const same = open.find((other) => fields.every((field) => other[field] === subject[field]))
    if (same) {
      if (text) await trx.updateTable('reports').set({ text }).where('id', '=', same.id).execute()
      return same.id
    }
    if (open.length >= LIMITS.openReports)
      throw new Refusal(
        'too-many-reports',
        `${open.length} of your reports still wait for a moderator.`,
      )
    const id = randomUUID()
    const at = new Date(context.clock.now())
    await trx
      .insertInto('reports')
      .values({ id, user_id: user, at, closed: false, ...subject, name, title, text })
      .execute()
    if (quoted.length > 0)
      await trx
        .insertInto('report_messages')
        .values(quoted.map((one) => ({ ...one, report_id: id })))
        .execute()
    const others = (await allModerators(trx)).filter((moderator) => moderator !== user)
    await storeDeliveries(trx, others, { kind: 'report', game: null }, at.getTime())
    return id
  })
}

async function saidAround(db: Db, chat: string, number: number, player: string): Promise<Quoted[]> {
  const said = db
    .selectFrom('chat_messages')
    .select(['number', 'user_id', 'at', 'text'])
    .where('chat_id', '=', chat)
  const until = await said
    .where('number', '<=', number)
    .orderBy('number', 'desc')
    .limit(LIMITS.reportContext + 1)
    .execute()
  if (until[0]?.number !== number || until[0].user_id !== player)
    throw new Refusal('no-such-message', `This chat has no message ${number} by this player.`)
  const after = said.where('number', '>', number).orderBy('number').limit(LIMITS.reportContext)
  return [...until, ...(await after.execute())]
}

export function exportReports(db: Db, user: string): AsyncIterable<object> {
  const query = db
    .selectFrom('reports')
    .select(['id', 'at', 'player_id as player', 'game_id as game', 'group_id as group'])
    .select(['message', 'text', 'closed'])
    .where('user_id', '=', user)
  return allRows(query, { id: 'id' })
}

/** Both those that a player has made, and those of them. */
export async function eraseReports(db: Db, user: string): Promise<void> {
  await db
    .deleteFrom('reports')
    .where((eb) => eb.or({ user_id: user, player_id: user }))
    .execute()
}
