import { randomUUID } from 'node:crypto'
import { resolveRules } from '@nobunaga/engine'
import { DAY_MS, Refusal, type Speed } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'
import { Serial } from '../../base/db/serial.ts'
import { handlers } from '../../base/http/api.ts'
import { requireNotBarred } from '../../people/groups/joining.ts'
import type { Opened } from '../../table/model/events.ts'
import { seatOf, type Table } from '../../table/model/table.ts'
import { joinMatched } from '../../table/seats/matching.ts'
import { viewOf } from '../../table/view.ts'
import type { StoredGame } from '../games/change.ts'
import { opening } from '../games/open.ts'
import type { GameContext } from '../games/requests.ts'
import { noteAttendances, PRESENCE_MS } from './attendance.ts'
import { avoidedBy, ownMatch, soonestTables, type Seeker } from './candidates.ts'

const SEATS = 3
const NEW_TABLES: Readonly<Record<Speed, Pick<Opened, 'pace' | 'moveSeconds'>>> = {
  live: { pace: 'turns', moveSeconds: 60 },
  days: { pace: 'rounds', moveSeconds: DAY_MS / 1000 },
}

export const matchRoutes = handlers((context: GameContext) => {
  const serial = new Serial()
  return {
    'POST /lobby/matches': async ({ user, body: { speed } }) => {
      const seeker = { user, speed, avoided: await avoidedBy(context.database.db, user) }
      return viewOf(await serial.run(speed, () => match(context, seeker)), user)
    },
  }
})

/**
 * The order of the three reads stands in for a lock between servers. A table that the lobby does not
 * show yet has the id that was read before it, and a seat that the lobby no longer shows is found after it.
 */
async function match(context: GameContext, seeker: Seeker): Promise<StoredGame> {
  const { user, speed } = seeker
  for (;;) {
    const next = await nextTable(context.database.db, speed)
    const tables = await soonestTables(context, seeker)
    const own = await ownMatch(context, seeker)
    if (own?.table.status === 'open') await attend(context, own.table.id, user)
    if (own) return own

    for (const table of tables) {
      const game = await sitAt(context, table, seeker)
      if (game) return game
    }
    const game = await openTable(context, next, seeker)
    if (game.table.status !== 'open' || seatOf(game.table, user) === null) continue
    await attend(context, next, user)
    return game
  }
}

async function sitAt(
  context: GameContext,
  { id, opened }: Table,
  { user, avoided }: Seeker,
): Promise<StoredGame | undefined> {
  try {
    await requireNotBarred(context.database.db, opened.group, user)
    await attend(context, id, user)
    const game = await context.games.execute(id, joinMatched(user, avoided), user)
    return seatOf(game.table, user) === null ? undefined : game
  } catch (error) {
    // One table's refusal is no reason to try no other.
    if (error instanceof Refusal && error.code !== 'too-many-tables') return undefined
    throw error
  }
}

/** Gives the table of whoever was first to open one under this id. */
async function openTable(
  context: GameContext,
  id: string,
  { user: by, speed }: Seeker,
): Promise<StoredGame> {
  // Open hands let the board show what each choice would do.
  const rules = resolveRules({ hands: 'open' })
  const events = opening({ by, seats: SEATS, rules, listed: true, ...NEW_TABLES[speed] }).map(
    (event) => (event.type === 'seated' ? { ...event, matched: true as const } : event),
  )
  const game = await context.games.create(id, { events })
  await context.database.db
    .updateTable('next_tables')
    .set({ game_id: randomUUID() })
    .where((eb) => eb.and({ speed, game_id: id }))
    .execute()
  return game
}

async function nextTable(db: Db, speed: Speed): Promise<string> {
  // The update changes nothing, but returns the row.
  const { game_id } = await db
    .insertInto('next_tables')
    .values({ speed, game_id: randomUUID() })
    .onConflict((conflict) => conflict.column('speed').doUpdateSet({ speed }))
    .returning('game_id')
    .executeTakeFirstOrThrow()
  return game_id
}

function attend({ database, clock }: GameContext, game_id: string, user_id: string): Promise<void> {
  const now = clock.now()
  const until = new Date(now + PRESENCE_MS)
  return noteAttendances(database.db, [{ game_id, user_id, until }], now)
}
