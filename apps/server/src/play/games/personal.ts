import { sql } from 'kysely'
import type { Db } from '../../base/db/database.ts'
import { allRows } from '../../base/db/paged.ts'
import { erasePlayer } from '../../table/leaving/absence.ts'
import { seatsOf, usersAt } from '../../table/model/table.ts'
import { recordOf } from '../../table/record.ts'
import { listsOf } from '../../table/turns/sealing.ts'
import { clearTables, type Clearing } from './departures.ts'
import type { GameContext } from './requests.ts'
import type { GameStore } from './store.ts'

export function exportVisits(db: Db, user: string): AsyncIterable<object> {
  const query = db
    .selectFrom('visits')
    .select(['game_id as game', 'move_count as moveCount'])
    .where('user_id', '=', user)
  return allRows(query, { game: 'game_id' })
}

export async function* exportGames(db: Db, user: string, store: GameStore): AsyncGenerator<object> {
  const query = db
    .selectFrom('players')
    .select(['game_id as id', 'standing', 'outcome', 'margin', 'ended_at as endedAt'])
    .where('user_id', '=', user)
  for await (const row of allRows(query, { id: 'game_id' })) {
    const { game } = await store.loadStream(row.id)
    const seats = seatsOf(game.table, user)
    const seals = seats.flatMap((seat) => game.table.play?.round.parts[seat]?.seal?.moves ?? [])
    const sealed = { now: seals, played: listsOf(game.table, user) }
    const { title } = game.table.opened
    yield { ...row, title, seats, sealed, record: game.table.play && recordOf(game) }
  }
}

export async function eraseFromGames(
  { database, games, hub, isSeasonGame }: GameContext & Clearing,
  user: string,
  stopping?: AbortSignal,
): Promise<void> {
  const touched = database.db
    .selectFrom('players')
    .innerJoin('games', 'games.id', 'game_id')
    .select('game_id as id')
    .where('user_id', '=', user)
    // A game that is over needs no write, unless it holds names beside its stream.
    .where((eb) =>
      eb('standing', 'in', ['invited', 'open', 'playing']).or(sql<boolean>`guests::text <> '[]'`),
    )
  for await (const { id } of allRows(touched, { id: 'game_id' })) {
    stopping?.throwIfAborted()
    const { table } = await games.execute(id, erasePlayer(user))
    for (const other of usersAt(table)) hub.publish(other, { topic: 'chat', game: id })
  }
  await clearTables({ database, games, isSeasonGame }, { user }, stopping)
}
