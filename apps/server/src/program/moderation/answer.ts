import { Refusal, type NewAct } from '@nobunaga/protocol'
import { isUuid } from '../../base/db/database.ts'
import type { Tables } from '../../base/db/schema.ts'
import { ban, deleteMessage, deleteTitle, unban, type Moderating } from './acts.ts'
import { logModeration, type Actor } from './log.ts'
import { moderatorSince } from './moderators.ts'

type ReportRow = Tables['reports']

/** A moderator's acts reach only what the report shows. */
export async function answerReport(
  services: Moderating,
  by: Actor,
  id: string,
  wanted: NewAct,
): Promise<void> {
  const query = services.database.db.selectFrom('reports').selectAll().where('id', '=', id)
  const report = isUuid(id) ? await query.executeTakeFirst() : undefined
  if (!report) throw new Refusal('no-such-report', 'There is no such report.')

  switch (wanted.act) {
    case 'close':
      return close(services, by, report)
    case 'delete-message':
      return deleteQuoted(services, by, report, wanted.message)
    case 'delete-title':
      if (!report.game_id || !report.title)
        throw new Refusal('no-such-message', 'This report shows no title.')
      await deleteTitle(services, by, report.game_id)
      return
    case 'ban':
    case 'unban':
      await requireBannable(services, report, wanted.player)
      await (wanted.act === 'ban' ? ban : unban)(services, by, wanted.player)
  }
}

async function close(services: Moderating, by: Actor, report: ReportRow): Promise<void> {
  const closed = await services.database.db
    .updateTable('reports')
    .set({ closed: true })
    .where((eb) => eb.and({ id: report.id, closed: false }))
    .returning('id')
    .executeTakeFirst()
  if (closed) await logModeration(services, by, { act: 'close', player: report.player_id })
}

async function deleteQuoted(
  services: Moderating,
  by: Actor,
  { id: report_id, game_id, group_id }: ReportRow,
  number: number,
): Promise<void> {
  const quoted = await services.database.db
    .selectFrom('report_messages')
    .select('number')
    .where((eb) => eb.and({ report_id, number }))
    .executeTakeFirst()
  const id = game_id ?? group_id
  if (!quoted || !id)
    throw new Refusal('no-such-message', `This report shows no message ${number}.`)
  await deleteMessage(services, by, { of: game_id ? 'game' : 'group', id }, number)
}

async function requireBannable(
  services: Moderating,
  report: ReportRow,
  player: string,
): Promise<void> {
  if (player !== report.player_id && player !== report.user_id)
    throw new Refusal('no-such-player', 'This report is neither of this player nor by them.')
  if (await moderatorSince(services.database.db, player))
    throw new Refusal('is-moderator', 'Only the host can ban or unban a moderator.')
}
