import type { Db } from '../../base/db/database.ts'
import { isCancellationNews } from '../../table/leaving/cancel.ts'
import type { StoredGame } from '../games/change.ts'
import type { GameStore } from '../games/store.ts'
import { newestFirst, rowsOf } from './history.ts'

/** Few, as each is loaded whenever the first page is. */
const LATEST = 10

export async function cancellationsOf(
  db: Db,
  store: GameStore,
  user: string,
): Promise<StoredGame[]> {
  const latest = await newestFirst(rowsOf(db, user, 'cancelled'), undefined, LATEST)
  const games = await Promise.all(latest.map(({ id }) => store.load(id)))
  return games.filter(({ table }) => isCancellationNews(table, user))
}
