import { LIMITS, type Speed } from '@nobunaga/protocol'
import { sql } from 'kysely'
import type { Db } from '../../base/db/database.ts'
import { CLOCKS, hasPlaceFor, isMatchable, matchedAt } from '../../table/seats/matching.ts'
import { seatOf, type Table } from '../../table/model/table.ts'
import type { StoredGame } from '../games/change.ts'
import type { GameContext } from '../games/requests.ts'
import { absentees } from './attendance.ts'

export interface Seeker {
  readonly user: string
  readonly speed: Speed
  /** Those whom they have blocked, and those who have blocked them. */
  readonly avoided: readonly string[]
}

export async function avoidedBy(db: Db, user: string): Promise<string[]> {
  const blocks = await db
    .selectFrom('blocks')
    .select(['user_id', 'blocked_id'])
    .where((eb) => eb.or({ user_id: user, blocked_id: user }))
    .execute()
  return blocks.map(({ user_id, blocked_id }) => (user_id === user ? blocked_id : user_id))
}

/** The tables that would take a player: those that lack the fewest people first, then the oldest. */
export async function soonestTables(context: GameContext, seeker: Seeker): Promise<Table[]> {
  const { database, games, clock } = context
  const { user, speed, avoided } = seeker
  const listed = await listedAt(database.db, speed)
  const tables = (await Promise.all(listed.map(({ id }) => games.store.load(id))))
    .map(({ table }) => table)
    .filter((table) => isMatchable(table, speed) && hasPlaceFor(table, user, avoided))
  const absentFrom =
    speed === 'live' ? await absentees(database.db, tables, clock.now()) : (): string[] => []
  const lacking = (table: Table): number =>
    table.opened.seats - table.chairs.length + absentFrom(table).length
  return (
    tables
      // Someone who chose their table, and has stepped away, should not lose it to a match.
      .filter((table) => absentFrom(table).every((one) => matchedAt(table).includes(one)))
      .sort((a, b) => lacking(a) - lacking(b) || a.openedAt - b.openedAt)
  )
}

function listedAt(db: Db, speed: Speed): Promise<{ id: string }[]> {
  const clock = sql<number>`(select (data ->> 'moveSeconds')::integer
    from events where game_id = games.id and version = 1)`
  return db
    .selectFrom('games')
    .select('id')
    .where((eb) => eb.ref('in_lobby'))
    .where((eb) => eb.between(clock, CLOCKS[speed].least, CLOCKS[speed].most))
    .orderBy('opened_at', 'desc')
    .orderBy('id', 'desc')
    .limit(LIMITS.matchedTables)
    .execute()
}

/** Where a player waits already, or has been seated a moment ago in a game that has since begun. */
export async function ownMatch(
  { database: { db }, games, clock }: GameContext,
  { user, speed }: Seeker,
): Promise<StoredGame | undefined> {
  const waiting = db
    .selectFrom('players')
    .select('game_id')
    .where((eb) => eb.and({ user_id: user, standing: 'open' }))
  const recent = db
    .selectFrom('attendances')
    .select('game_id')
    .where('user_id', '=', user)
    .where('until', '>', new Date(clock.now()))
  const rows = await waiting.union(recent).orderBy('game_id').execute()
  const own = await Promise.all(rows.map(({ game_id }) => games.store.load(game_id)))
  return own.find(
    ({ table }) =>
      table.endedAt === null && seatOf(table, user) !== null && isMatchable(table, speed),
  )
}
