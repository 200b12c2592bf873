import { FIRST_ID, PAGE_ROWS, paged } from '../../base/db/paged.ts'
import { recordOf } from '../../table/record.ts'
import { listsOf } from '../../table/turns/sealing.ts'
import { seatsOf } from '../../table/model/table.ts'
import { PERSONAL } from './personal.ts'
import type { Services } from './services.ts'

/** All that is stored about a player, as the pieces of one JSON document. */
export async function* exportOf(services: Services, user: string): AsyncGenerator<string> {
  const { db } = services.database
  const account = await db
    .selectFrom('users')
    .select(['id', 'name', 'created_at as createdAt'])
    .where('id', '=', user)
    .executeTakeFirst()
  yield `{"format": "nobunaga-export", "version": 1,\n"user": ${JSON.stringify(account)}`
  for (const [name, { read }] of Object.entries(PERSONAL)) yield* member(name, read(db, user))
  yield* member('games', gamesOf(services, user))
  yield '}\n'
}

async function* member(
  name: string,
  value: Promise<unknown> | AsyncIterable<unknown>,
): AsyncGenerator<string> {
  const key = `,\n${JSON.stringify(name)}: `
  if (value instanceof Promise) {
    yield key + JSON.stringify((await value) ?? null)
    return
  }
  let separator = '\n'
  yield `${key}[`
  for await (const item of value) {
    yield separator + JSON.stringify(item)
    separator = ',\n'
  }
  yield ']'
}

async function* gamesOf({ database, games }: Services, user: string): AsyncGenerator<object> {
  const rows = paged<{ id: string }>((last) =>
    database.db
      .selectFrom('players')
      .select(['game_id as id', 'standing', 'outcome', 'margin', 'ended_at as endedAt'])
      .where('user_id', '=', user)
      .where('game_id', '>', last?.id ?? FIRST_ID)
      .orderBy('game_id')
      .limit(PAGE_ROWS)
      .execute(),
  )
  for await (const row of rows) {
    const { game } = await games.store.loadStream(row.id)
    const seats = seatsOf(game.table, user)
    const seals = seats.flatMap((seat) => game.table.play?.round.parts[seat]?.seal?.moves ?? [])
    const sealed = { now: seals, played: listsOf(game.table, user) }
    const { title } = game.table.opened
    yield { ...row, title, seats, sealed, record: game.table.play && recordOf(game) }
  }
}
