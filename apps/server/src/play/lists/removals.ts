import { LIMITS } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'
import type { StoredGame } from '../games/change.ts'
import type { GameStore } from '../games/store.ts'
import { rowsOf } from './history.ts'

/** The unfinished tables from which a player was removed, among the latest that they left. */
export async function removalsOf(db: Db, store: GameStore, user: string): Promise<StoredGame[]> {
  const left = await rowsOf(db, user, 'left')
    .innerJoin('games', 'games.id', 'game_id')
    .select('games.id')
    .where('status', 'in', ['open', 'playing'])
    .orderBy('opened_at', 'desc')
    .limit(LIMITS.pageSize)
    .execute()
  const games = await Promise.all(left.map(({ id }) => store.load(id)))
  return games.filter(({ table }) => table.removed.includes(user))
}
