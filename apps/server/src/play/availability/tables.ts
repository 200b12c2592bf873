import type { Context } from '../../base/context.ts'
import { among, type Db } from '../../base/db/database.ts'
import { FIRST_ID, pages } from '../../base/db/paged.ts'
import type { Change } from '../games/change.ts'
import type { Need } from '../games/needs.ts'
import type { Games } from '../games/execute.ts'
import type { Handlers } from '../../base/jobs/jobs.ts'
import type { TableEvent } from '../../table/model/events.ts'
import {
  nextAvailabilityEvent,
  availabilityEvents,
  type AvailabilitySettings,
} from '../../table/clocks/availability-events.ts'
import { isRunning, usersAt, type Table } from '../../table/model/table.ts'
import { nightsOf } from './nights.ts'

/** Enough games to share their commits, and too few to hold up other players' moves. */
const UPDATED_AT_ONCE = 25

export interface AvailabilityContext extends Context {
  readonly games: Games
}

/** Whoever begins to play at a table brings their settings along, in the same commit. */
export function availabilityOfNewcomers(
  db: Db,
): (change: Change) => Promise<TableEvent[]> | undefined {
  return ({ after: { table }, events, now }) => {
    const comes = events.some(({ type }) => type === 'started' || type === 'readmitted')
    if (!comes || !isRunning(table)) return undefined
    return settingsOf(db, usersAt(table), now).then((all) => availabilityEvents(table, all, now))
  }
}

export const availabilityNeed: Need = {
  job(table) {
    const dueAt = nextAvailabilityEvent(table)
    return dueAt === undefined ? undefined : { kind: 'rest', key: table.id, dueAt }
  },
  isKept: ({ before, after }) => before?.table.availability === after.table.availability,
  isPunctual: true,
}

export function availabilityHandlers(
  context: AvailabilityContext,
): Handlers<'rest' | 'rest-changed'> {
  return {
    rest: {
      atOnce: 8,
      async run({ key }) {
        const { table } = await context.games.store.load(key)
        const all = await settingsOf(context.database.db, usersAt(table), context.clock.now())
        return { againAt: nextAvailabilityEvent(await updateTable(context.games, key, all)) }
      },
    },
    'rest-changed': {
      atOnce: 4,
      async run({ key }, stopping) {
        await updateTables(context, key, stopping)
        return undefined
      },
    },
  }
}

/** Tells each of a player's running games of their settings as they are now. */
export async function updateTables(
  { database: { db }, clock, games }: AvailabilityContext,
  user: string,
  stopping?: AbortSignal,
): Promise<void> {
  const all = pages<string>((last) => runningGames(db, user, last ?? FIRST_ID), UPDATED_AT_ONCE)
  for await (const running of all) {
    stopping?.throwIfAborted()
    // Read for each few, so that a slow pass does not undo a later change.
    const settings = await settingsOf(db, [user], clock.now())
    const updates = running.map((id) => updateTable(games, id, settings))
    // A failure is thrown only once no write is under way.
    await Promise.allSettled(updates)
    await Promise.all(updates)
  }
}

async function runningGames(db: Db, user: string, after: string): Promise<string[]> {
  const rows = await db
    .selectFrom('players')
    .select('game_id')
    .where('user_id', '=', user)
    .where('standing', '=', 'playing')
    .where('game_id', '>', after)
    .orderBy('game_id')
    .limit(UPDATED_AT_ONCE)
    .execute()
  return rows.map(({ game_id }) => game_id)
}

async function updateTable(
  games: Games,
  id: string,
  settings: ReadonlyMap<string, AvailabilitySettings>,
): Promise<Table> {
  const game = await games.execute(id, ({ table }, { now }) => ({
    events: availabilityEvents(table, settings, now),
  }))
  return game.table
}

async function settingsOf(
  db: Db,
  users: string[],
  now: number,
): Promise<Map<string, AvailabilitySettings>> {
  const rows = await db
    .selectFrom('users')
    .leftJoin('holidays', 'holidays.user_id', 'id')
    .leftJoin('quiet_hours', 'quiet_hours.user_id', 'id')
    .select(['id', 'since', 'until', 'stand_in', 'time_zone', 'starts as from', 'ends as to'])
    .where('id', 'in', among(users, 'uuid'))
    .execute()
  return new Map(
    rows.map(({ id, since, until, stand_in, time_zone: timeZone, from, to }) => {
      const nights = timeZone && from && to ? nightsOf({ timeZone, from, to }, now) : []
      const holiday = since && until && { since: +since, until: +until, standIn: !!stand_in }
      return [id, { nights, holiday: holiday ?? undefined }]
    }),
  )
}
