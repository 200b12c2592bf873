import { gameRow, playerRows } from '../../play/games/projections.ts'
import type { Context } from '../../base/context.ts'
import { checkGame } from './verify.ts'

/** Guarded by the revision like any commit, so it is safe while people play. */
const REBUILD = `
  with won as (
    insert into games as game
    select * from json_populate_record(null::games, $1::text::json)
    on conflict (id) do update set
      revision = excluded.revision, version = excluded.version, status = excluded.status,
      in_lobby = excluded.in_lobby, turn_user = excluded.turn_user, also_awaited = excluded.also_awaited,
      due_at = excluded.due_at, group_id = excluded.group_id, beaten = excluded.beaten,
      opened_at = excluded.opened_at, ended_at = excluded.ended_at
    where game.revision = excluded.revision - 1
    returning id
  ), due as (
    select * from json_populate_recordset(null::players, $2::text::json)
    where game_id in (select id from won)
  ), dropped as (
    delete from players
    where game_id in (select id from won) and user_id not in (select user_id from due)
  ), projected as (
    insert into players select * from due
    on conflict (game_id, user_id) do update set
      standing = excluded.standing, ended_at = excluded.ended_at, size = excluded.size,
      invited_by = excluded.invited_by,
      outcome = excluded.outcome, margin = excluded.margin, uncounted = excluded.uncounted,
      stand_in = excluded.stand_in, rivals = excluded.rivals, rung = excluded.rung
  )
  select id from won`

/** Rebuilds a game's read models from its stream. Resolves to whether they are now right. */
export async function repairGame({ database, hub }: Context, id: string): Promise<boolean> {
  for (;;) {
    const { table, revision, differences } = await checkGame(database, id)
    if (!table || differences.length === 0) return table !== null
    const game = { id, revision: revision + 1, guests: [], ...gameRow(table) }
    const players = playerRows(table).map((row) => ({ game_id: id, ...row }))
    const won = await database.query(REBUILD, [JSON.stringify(game), JSON.stringify(players)])
    if (won.length === 0) continue
    hub.publish(id, { topic: 'game' })
    return true
  }
}
