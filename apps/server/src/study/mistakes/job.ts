import { JUDGE_VERSION, summarise } from '@nobunaga/bots'
import type { Context } from '../../base/context.ts'
import { json, type Db } from '../../base/db/database.ts'
import { exclusively } from '../../base/db/serial.ts'
import type { Planner } from '../../play/games/change.ts'
import type { GameStore } from '../../play/games/store.ts'
import type { Handler } from '../../base/jobs/jobs.ts'
import { judgementsOf } from '../review/judgements.ts'
import { recordOf } from '../../table/record.ts'
import { ownSeat, usersAt, type Table } from '../../table/model/table.ts'
import { findingsOf, type PlayerFindings } from './findings.ts'

/** A finished game's seats can change hands. The end of its analysis adds the same job. */
export const planPerformance: Planner = ({ before, after: { table }, now }) =>
  before?.table.result && before.table.chairs !== table.chairs
    ? [{ kind: 'performance', key: table.id, dueAt: now }]
    : []

/** Makes the game's rows say what its review finds for those who hold its seats now. */
export function performanceHandler(context: Context, store: GameStore): Handler<'performance'> {
  const { database, hub, clock } = context
  return {
    atOnce: 2,
    async run({ key: id }) {
      const game = await store.load(id)
      const { table, names } = game
      const record = recordOf(game)
      const { current } = await judgementsOf(database.db, id)
      const review = summarise(record, current, table.opened.fork?.moves.length)
      // An erased account has no name.
      const users = usersAt(table).filter((user) => names[user])

      const unseated = await exclusively(database.db, `performance ${id}`, async (trx) => {
        const { revision } = await trx
          .selectFrom('games')
          .select('revision')
          .where('id', '=', id)
          .executeTakeFirstOrThrow()
        if (revision !== game.revision) return undefined
        const dropped = await dropUnseated(trx, table, users)
        for (const user of review.complete ? users : []) {
          const seat = ownSeat(table, user) ?? 0
          await keep(trx, table, user, seat, findingsOf(record, review, seat))
        }
        return dropped
      })
      if (!unseated) return { againAt: clock.now() }
      for (const user of new Set([...users, ...unseated])) hub.publish(user, { topic: 'mistakes' })
    },
  }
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

/** A move that is still marked keeps its retries. A newer release's findings are left alone. */
async function keep(
  db: Db,
  { id: game_id, opened, hinted, endedAt }: Table,
  user_id: string,
  seat: number,
  { stages, mistakes }: PlayerFindings,
): Promise<void> {
  const found = { judge: JUDGE_VERSION, stages: json(stages) }
  const about = { seat, ended_at: new Date(endedAt ?? 0), imported: !!opened.imported, hinted }
  const written = await db
    .insertInto('performances')
    .values({ game_id, user_id, ...about, ...found })
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'game_id'])
        .doUpdateSet(found)
        .where('performances.judge', '<', JUDGE_VERSION),
    )
    .returning('judge')
    .executeTakeFirst()
  if (!written) return

  const marked = mistakes.map(({ move }) => move)
  await db
    .deleteFrom('mistakes')
    .where((eb) => eb.and({ game_id, user_id }))
    .$if(marked.length > 0, (query) => query.where('move', 'not in', marked))
    .execute()
  for (const { move, kind, cost, facts } of mistakes) {
    const judged = { kind, cost, facts: json(facts) }
    await db
      .insertInto('mistakes')
      .values({ game_id, user_id, move, ...judged })
      .onConflict((conflict) =>
        conflict.columns(['user_id', 'game_id', 'move']).doUpdateSet(judged),
      )
      .execute()
  }
}
