import { sql } from 'kysely'
import type { Db } from '../../base/db/database.ts'
import { allRows } from '../../base/db/paged.ts'
import type { GameContext } from '../../play/games/requests.ts'
import { emptyTally, tallyAttempt } from './tally.ts'
import { choicesAgree } from './verify-choices.ts'

export interface DealFinding {
  readonly id: string
  /** Its id is secret. */
  readonly name: string
  readonly differences: readonly string[]
}

export async function* checkDeals(context: GameContext): AsyncGenerator<DealFinding> {
  const { db } = context.database
  const deals = db.selectFrom('deals').select(['id', 'day', 'game_id', 'seat'])
  for await (const { id, day, game_id, seat } of allRows(deals, { id: 'id' })) {
    const name = day ?? `game ${game_id}, seat ${seat}`
    const differences = await differencesOf(db, id)
    if (!(await choicesAgree(context, id)))
      differences.push('deal_choices differs from its attempts')
    yield { id, name, differences }
  }
}

/** One statement, so that the attempts, their jobs and the spread are of one moment. */
async function differencesOf(db: Db, deal: string): Promise<string[]> {
  const { rows } = await sql<{ is_lacking: boolean; is_wrong: boolean }>`
    with attempts as (
      select game_id, margin, exists (select from deal_tallied where game_id = players.game_id) as tallied
      from players where deal_id = ${deal} and compared
    ), due as (select margin, count(*) as players from attempts where tallied group by margin
    ), stored as (select margin, players from deal_spreads where deal_id = ${deal})
    select
      exists (select from attempts where not tallied and not exists (
        select from jobs where kind = 'attempt' and key = game_id::text)) as is_lacking,
      exists (select from due full join stored using (margin)
        where due.players is distinct from stored.players) as is_wrong`.execute(db)
  return rows.flatMap(({ is_lacking, is_wrong }) => [
    ...(is_lacking ? ['deal_tallied lacks a finished attempt'] : []),
    ...(is_wrong ? ['deal_spreads differs from its attempts'] : []),
  ])
}

export async function repairDeal({ database, games }: GameContext, deal: string): Promise<void> {
  const { db } = database
  await emptyTally(db, deal)
  const attempts = db
    .selectFrom('players')
    .select('game_id as id')
    .where('deal_id', '=', deal)
    .where(sql<boolean>`compared`)
  for await (const { id } of allRows(attempts, { id: 'game_id' }))
    await tallyAttempt(db, (await games.store.loadStream(id)).game.table)
}
