import type { Context } from '../../base/context.ts'
import type { Db } from '../../base/db/database.ts'
import { exclusively } from '../../base/db/serial.ts'
import type { Handler } from '../../base/jobs/jobs.ts'
import type { Planner } from '../../play/games/change.ts'
import type { GameStore } from '../../play/games/store.ts'
import { isCompared } from '../../table/model/deal.ts'
import type { Table } from '../../table/model/table.ts'
import { choicesIn, tallyChoices } from './choices.ts'

export const planTally: Planner = ({ before, after: { table }, now }) =>
  isCompared(table) && !before?.table.result ? [{ kind: 'attempt', key: table.id, dueAt: now }] : []

export function tallyHandler({ database }: Context, store: GameStore): Handler<'attempt'> {
  return {
    atOnce: 2,
    async run({ key }) {
      await tallyAttempt(database.db, (await store.load(key)).table)
      return undefined
    },
  }
}

/** Counts an attempt into its deal's figures, once. So reading them never goes through the attempts. */
export async function tallyAttempt(db: Db, table: Table): Promise<void> {
  const { deal } = table.opened
  const { result } = table
  if (!deal || !result || !isCompared(table)) return
  const margin = (result.scores[deal.seat] ?? 0) - result.nobunaga

  await withTally(db, deal.id, async (trx) => {
    const fresh = await trx
      .insertInto('deal_tallied')
      .values({ game_id: table.id, deal_id: deal.id })
      .onConflict((conflict) => conflict.doNothing())
      .returning('game_id')
      .executeTakeFirst()
    if (!fresh) return
    await tallyChoices(trx, choicesIn(table, deal))
    await trx
      .insertInto('deal_spreads')
      .values({ deal_id: deal.id, margin, players: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(['deal_id', 'margin'])
          .doUpdateSet((eb) => ({ players: eb('deal_spreads.players', '+', 1) })),
      )
      .execute()
  })
}

export async function isTallied(db: Db, game: string): Promise<boolean> {
  const row = db.selectFrom('deal_tallied').select('game_id').where('game_id', '=', game)
  return (await row.executeTakeFirst()) !== undefined
}

export function emptyTally(db: Db, deal: string): Promise<void> {
  return withTally(db, deal, async (trx) => {
    for (const table of ['deal_tallied', 'deal_spreads', 'deal_choices'] as const)
      await trx.deleteFrom(table).where('deal_id', '=', deal).execute()
  })
}

function withTally(db: Db, deal: string, work: (trx: Db) => Promise<void>): Promise<void> {
  return exclusively(db, `deal ${deal}`, work)
}
