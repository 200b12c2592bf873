import type { HeadToHead } from '@nobunaga/protocol'
import { sql } from 'kysely'
import { countRows, type Db } from '../../base/db/database.ts'

/**
 * Over the counted games that two players shared, from the first one's side. Points are compared
 * only where they were rivals, as under `beat-nobunaga` a player gives them up for a friend.
 */
export function headToHeadOf(
  db: Db,
  user: string,
  other: string,
  { size, group }: { size?: number; group?: string },
): Promise<HeadToHead> {
  let shared = db
    .selectFrom('players as own')
    .innerJoin('players as other', 'other.game_id', 'own.game_id')
    .where('own.user_id', '=', user)
    .where('own.standing', '=', 'finished')
    .where('own.uncounted', 'is', null)
    .where('other.user_id', '=', other)
    .where('other.standing', '=', 'finished')
    .where('other.uncounted', 'is', null)
    .whereRef('other.user_id', '!=', 'own.user_id')
  if (size) shared = shared.where('own.size', '=', size)
  if (group)
    shared = shared.where(
      (eb) => eb.selectFrom('games').select('group_id').whereRef('id', '=', 'own.game_id'),
      '=',
      group,
    )
  const rivals = sql<boolean>`own.rivals`
  return shared
    .select((eb) => [
      countRows().as('games'),
      countRows(rivals).as('asRivals'),
      countRows(eb('own.margin', '>', eb.ref('other.margin')).and(rivals)).as('ahead'),
      countRows(eb('own.margin', '<', eb.ref('other.margin')).and(rivals)).as('behind'),
      countRows(eb('own.outcome', '=', 'won')).as('won'),
      countRows(eb('other.outcome', '=', 'won')).as('otherWon'),
      countRows(eb.and({ 'own.outcome': 'won', 'other.outcome': 'won' })).as('bothWon'),
      sql<
        number | null
      >`round(avg(own.margin - other.margin) filter (where ${rivals}), 2)::float8`.as('lead'),
    ])
    .executeTakeFirstOrThrow()
}
