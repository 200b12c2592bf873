import type { Context } from '../../base/context.ts'
import { among, type Db } from '../../base/db/database.ts'
import { FIRST_ID } from '../../base/db/paged.ts'
import type { Change, Planner } from '../games/change.ts'
import type { Games } from '../games/execute.ts'
import type { Handlers } from '../../base/jobs/jobs.ts'
import { wakeSeasonsOf } from '../../base/jobs/seasons.ts'
import type { TableEvent } from '../../table/model/events.ts'
import { nextRestNote, restNotes, type RestSettings } from '../../table/clocks/rest-notes.ts'
import { isRunning, usersAt, type Table } from '../../table/model/table.ts'
import { nightsOf } from './nights.ts'

/** Enough games to share their commits, and too few to hold up other players' moves. */
const TOLD_AT_ONCE = 25

export interface RestContext extends Context {
  readonly games: Games
}

/** Whoever begins to play at a table brings their settings along, in the same commit. */
export function restOfNewcomers(db: Db): (change: Change) => Promise<TableEvent[]> | undefined {
  return ({ after: { table }, events, now }) => {
    const comes = events.some(({ type }) => type === 'started' || type === 'readmitted')
    if (!comes || !isRunning(table)) return undefined
    return settingsOf(db, usersAt(table), now).then((all) => restNotes(table, all, now))
  }
}

export const planRest: Planner = ({ before, after: { table } }) => {
  const dueAt = before?.table.rests === table.rests ? undefined : nextRestNote(table)
  return dueAt === undefined ? [] : [{ kind: 'rest', key: table.id, dueAt }]
}

export function restHandlers(
  context: RestContext,
): Handlers<'rest' | 'rest-changed' | 'holiday-changed'> {
  return {
    rest: {
      atOnce: 8,
      async run({ key }) {
        const { table } = await context.games.store.load(key)
        const all = await settingsOf(context.database.db, usersAt(table), context.clock.now())
        return { againAt: nextRestNote(await tellTable(context.games, key, all)) }
      },
    },
    'rest-changed': {
      atOnce: 4,
      async run({ key }, stopping) {
        await tellTables(context, key, stopping)
        return undefined
      },
    },
    'holiday-changed': {
      atOnce: 4,
      async run({ key }) {
        await wakeSeasonsOf(context.database.db, key, context.clock.now())
        return undefined
      },
    },
  }
}

/** Tells each of a player's running games of their settings as they are now. */
export async function tellTables(
  { database: { db }, clock, games }: RestContext,
  user: string,
  stopping?: AbortSignal,
): Promise<void> {
  for (let last: string | undefined = FIRST_ID; last;) {
    stopping?.throwIfAborted()
    const running = await runningGames(db, user, last)
    // Read for each few, so that a slow pass does not undo a later change.
    const settings = await settingsOf(db, [user], clock.now())
    const telling = running.map((id) => tellTable(games, id, settings))
    // A failure is thrown only once no write is under way.
    await Promise.allSettled(telling)
    await Promise.all(telling)
    last = running[TOLD_AT_ONCE - 1]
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
    .limit(TOLD_AT_ONCE)
    .execute()
  return rows.map(({ game_id }) => game_id)
}

async function tellTable(
  games: Games,
  id: string,
  settings: ReadonlyMap<string, RestSettings>,
): Promise<Table> {
  const game = await games.execute(id, ({ table }, { now }) => ({
    events: restNotes(table, settings, now),
  }))
  return game.table
}

async function settingsOf(
  db: Db,
  users: string[],
  now: number,
): Promise<Map<string, RestSettings>> {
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
