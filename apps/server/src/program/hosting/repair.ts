import { gameRow, playerRows } from '../../play/games/projections.ts'
import { upsertGames, upsertPlayers } from '../../play/games/upserts.ts'
import type { Context } from '../../base/context.ts'
import { checkGame } from './verify.ts'

/** Guarded by the revision like any commit, so it is safe while people play. */
const REBUILD = `
  with won as (${upsertGames('$1', ['derived'])}
  ), projected as (${upsertPlayers('$2')}
  ), dropped as (
    delete from players
    where game_id in (select id from won)
      and user_id not in (select user_id from json_populate_recordset(null::players, $2::text::json))
  )
  select id from won`

/** Rebuilds a game's read models from its stream. Resolves to whether they are now right. */
export async function repairGame({ database, hub }: Context, id: string): Promise<boolean> {
  for (;;) {
    const { table, revision, differences } = await checkGame(database, id)
    if (!table || differences.length === 0) return table !== null
    const game = { id, revision: revision + 1, guests: [], ...gameRow(table) }
    const players = playerRows(table).map((row) => ({ game_id: id, ...row }))
    const won = await database.query(REBUILD, [JSON.stringify([game]), JSON.stringify(players)])
    if (won.length === 0) continue
    hub.publish(id, { topic: 'game' })
    return true
  }
}
