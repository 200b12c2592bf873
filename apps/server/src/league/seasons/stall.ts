import { DAY_MS, LIMITS, servedMs, type Outage } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'
import type { Need } from '../../play/games/needs.ts'
import type { GameContext } from '../../play/games/requests.ts'
import type { Handler } from '../../base/jobs/jobs.ts'
import { outagesOf } from '../../base/jobs/uptime.ts'
import { awaitedSeats, silentSince } from '../../table/clocks/awaited.ts'
import type { TableEvent } from '../../table/model/events.ts'
import type { Command } from '../../table/model/state.ts'
import { isPaused, isRunning, type Table } from '../../table/model/table.ts'
import { findSeason } from './store.ts'

const SILENCE_MS = LIMITS.seasonSilenceDays * DAY_MS
const PAUSE_MS = LIMITS.seasonWaitDays * DAY_MS

export const stallNeed: Need = {
  job: (table) =>
    table.opened.season && isRunning(table)
      ? { kind: 'season-stall', key: table.id, dueAt: table.openedAt + SILENCE_MS }
      : undefined,
  isKept: ({ before }) => before !== null,
  isDone: hasSeasonEnded,
}

async function hasSeasonEnded(table: Table, db: Db): Promise<boolean> {
  const season = await findSeason(db, table.opened.season ?? '')
  return season?.ended_at !== null
}

/** Other tables wait for a season's game, and only its own players could make it go on. */
export function stallHandler({ database, games, clock }: GameContext): Handler<'season-stall'> {
  return {
    atOnce: 2,
    async run({ key }) {
      const { table } = await games.store.load(key)
      if (!isRunning(table) || (await hasSeasonEnded(table, database.db))) return undefined
      await games.execute(key, endStall(await outagesOf(database.db)))
      return { againAt: clock.now() + DAY_MS }
    },
  }
}

/** Calls the stand-in where no clock does, and cancels a game to which no one comes back. */
const endStall =
  (outages: readonly Outage[]): Command =>
  ({ table }, { now }) => {
    if (!isRunning(table)) return {}
    if (isPaused(table)) {
      // From the last move, as taking a seat back and handing it over again begins a new turn.
      const at = table.play.moves.at(-1)?.move.at
      const stillMs = servedMs(at ? Date.parse(at) : table.openedAt, outages, now)
      return stillMs >= PAUSE_MS ? { events: [{ type: 'cancelled' }] } : {}
    }
    if (table.opened.moveSeconds) return {}
    const events = awaitedSeats(table)
      .filter(({ user }) => user)
      .filter(({ seat }) => servedMs(silentSince(table, seat) ?? now, outages, now) >= SILENCE_MS)
      .map(({ seat }): TableEvent => ({ type: 'handed-over', seat, why: 'silent' }))
    return { events }
  }
