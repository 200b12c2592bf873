import type { Context } from '../../base/context.ts'
import { json, type Db } from '../../base/db/database.ts'
import { exclusively } from '../../base/db/serial.ts'
import type { Planner } from '../../play/games/change.ts'
import type { GameStore } from '../../play/games/store.ts'
import type { Handler } from '../../base/jobs/jobs.ts'
import { judgementsOf } from '../review/judgements.ts'
import { ownSeat, type Table } from '../../table/model/table.ts'
import { holdersOf, rowsOf, type PlayerRows } from './rows.ts'

/** A finished game's seats can change hands. The end of its analysis adds the same job. */
export const planPerformance: Planner = ({ before, after: { table }, now }) =>
  before?.table.result && before.table.chairs !== table.chairs
    ? [{ kind: 'performance', key: table.id, dueAt: now }]
    : []

export function performanceHandler(context: Context, store: GameStore): Handler<'performance'> {
  return {
    atOnce: 2,
    run: async ({ key }) =>
      (await keepFindings(context, store, key)) ? undefined : { againAt: context.clock.now() },
  }
}

/**
 * Makes the game's rows say what its review finds for those who hold its seats now. Resolves to
 * `false`, and writes nothing, if the game has changed meanwhile.
 */
export async function keepFindings(
  { database, hub }: Context,
  store: GameStore,
  id: string,
): Promise<boolean> {
  const game = await store.load(id)
  const steps = await judgementsOf(database.db, id)
  const due = rowsOf(game, steps) ?? []
  const users = holdersOf(game)

  const unseated = await exclusively(database.db, `performance ${id}`, async (trx) => {
    const { revision } = await trx
      .selectFrom('games')
      .select('revision')
      .where('id', '=', id)
      .executeTakeFirstOrThrow()
    if (revision !== game.revision) return undefined
    const dropped = await dropUnseated(trx, game.table, users)
    for (const rows of due) await keep(trx, rows)
    return dropped
  })
  if (!unseated) return false
  for (const user of new Set([...users, ...unseated])) hub.publish(user, { topic: 'mistakes' })
  return true
}

async function dropUnseated(db: Db, table: Table, users: readonly string[]): Promise<string[]> {
  const kept = await db
    .selectFrom('performances')
    .select(['user_id', 'seat'])
    .where('game_id', '=', table.id)
    .execute()
  const unseated = kept
    .filter(({ user_id, seat }) => !users.includes(user_id) || ownSeat(table, user_id) !== seat)
    .map(({ user_id }) => user_id)
  if (unseated.length > 0)
    await db
      .deleteFrom('performances')
      .where('game_id', '=', table.id)
      .where('user_id', 'in', unseated)
      .execute()
  return unseated
}

/** Replaces an older judge's findings. This judge's, and a newer one's, are left alone. */
async function keep(db: Db, { performance, mistakes }: PlayerRows): Promise<void> {
  const { game_id, user_id, judge, stages } = performance
  await db
    .deleteFrom('performances')
    .where((eb) => eb.and({ game_id, user_id }))
    .where('judge', '<', judge)
    .execute()
  const written = await db
    .insertInto('performances')
    .values({ ...performance, stages: json(stages) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('judge')
    .executeTakeFirst()
  if (!written || mistakes.length === 0) return
  await db
    .insertInto('mistakes')
    .values(mistakes.map((mistake) => ({ ...mistake, facts: json(mistake.facts) })))
    .execute()
}
