import { randomInt, randomUUID } from 'node:crypto'
import { json, type Db } from '../../base/db/database.ts'
import type { Planner } from '../../play/games/change.ts'
import { opening } from '../../play/games/open.ts'
import type { GameContext } from '../../play/games/requests.ts'
import { announceGroup } from '../../people/groups/announce.ts'
import type { Handler } from '../../base/jobs/jobs.ts'
import { storeJob } from '../../base/jobs/queue.ts'
import { newsJob } from './jobs.ts'
import { absenceOf } from './absence.ts'
import { cancelUntouched, dropOut, sitOut } from './commands.ts'
import { standingsOf } from './standings.ts'
import { stepOf } from './step.ts'
import { entrantsOf, isIn, isUnderWay, requireSeason, setSittingOut } from './store.ts'
import {
  tablesOf,
  underSeasonLock,
  type DealtTable,
  type Entrant,
  type SeasonRow,
} from './store.ts'

/** The job's key is the game, as a commit that is shared holds a key only once. */
export const planSeason: Planner = ({ before, after: { table }, now }) => {
  const { season } = table.opened
  return season && table.endedAt !== null && before?.table.endedAt === null
    ? [{ kind: 'season', key: table.id, payload: { season }, dueAt: now }]
    : []
}

export function seasonHandler(context: GameContext): Handler<'season'> {
  return {
    atOnce: 2,
    async run({ key, payload }) {
      const season = await context.database.db
        .selectFrom('seasons')
        .select(['id', 'group_id as group'])
        .where('id', '=', payload.season)
        .executeTakeFirst()
      if (!season) return undefined
      const againAt = await advance(context, season)
      // The season's own job is the one that waits for a holiday's end.
      return key === season.id ? { againAt } : undefined
    },
  }
}

/**
 * Does whatever a season is due to do, and gives when to look again. A table's id is stored under
 * the lock, and its game opened under that id, so neither a crash nor a race deals it twice.
 */
export async function advance(
  context: GameContext,
  { id, group }: { id: string; group: string },
): Promise<number | undefined> {
  const { database, clock, games } = context
  const { season, entrants, running, againAt } = await underSeasonLock(database.db, group, (trx) =>
    deal(trx, { id, group }, clock.now()),
  )
  await openTables(context, season, running)
  if (season.ended_at) for (const table of running) await games.execute(table.id, cancelUntouched)
  else await dropLeavers(context, season, entrants, running)
  await announceGroup(context, group)
  return againAt
}

interface Dealt {
  readonly season: SeasonRow
  readonly entrants: readonly Entrant[]
  /** The tables under way, with the new ones. */
  readonly running: readonly DealtTable[]
  readonly againAt?: number
}

async function deal(
  trx: Db,
  { id, group }: { id: string; group: string },
  now: number,
): Promise<Dealt> {
  const season = await requireSeason(trx, group, id)
  const entrants = await entrantsOf(trx, group, season.number)
  const tables = await tablesOf(trx, id)
  const running = tables.filter(isUnderWay)
  if (season.ended_at) return { season, entrants, running }

  const moment = { now, chance: (below: number) => randomInt(below) }
  const { ready, plan, isOver, againAt } = stepOf(season, entrants, tables, moment)
  if (isOver) {
    await finish(trx, season, now, false)
    return { season, entrants, running }
  }

  await countAbsences(trx, season, entrants, now)
  if (ready.length > 0 || plan.field !== season.plan?.field)
    await trx
      .updateTable('seasons')
      .set({ plan: json(plan) })
      .where('id', '=', id)
      .execute()
  const dealt = ready.map((players) => ({ id: randomUUID(), players, status: null }))
  const rows = dealt.map((table) => ({
    game_id: table.id,
    season_id: id,
    dealt_at: new Date(now),
    players: json(table.players),
  }))
  if (rows.length > 0) await trx.insertInto('season_tables').values(rows).execute()
  return { season, entrants, running: [...running, ...dealt], againAt }
}

async function countAbsences(
  trx: Db,
  { group_id, number }: SeasonRow,
  entrants: readonly Entrant[],
  now: number,
): Promise<void> {
  for (const entrant of entrants) {
    const absence = absenceOf(entrant, now)
    if (!absence || absence === entrant.absence) continue
    await trx
      .updateTable('season_players')
      .set({ absence: json(absence) })
      .where((eb) => eb.and({ group_id, number, user_id: entrant.id }))
      .execute()
  }
}

/** Only those who had a game get a place. */
export async function finish(
  trx: Db,
  season: SeasonRow,
  now: number,
  early: boolean,
): Promise<void> {
  const { id, group_id, number } = season
  const staying = (await entrantsOf(trx, group_id, number)).filter(isIn).map((one) => one.id)
  const standings = json(await standingsOf(trx, season, { listed: [], staying }))
  await trx
    .updateTable('seasons')
    .set({ plan: null, standings, ended_at: new Date(now), ended_early: early })
    .where('id', '=', id)
    .execute()
  await storeJob(trx, newsJob('champion', id, now))
}

async function openTables(
  { games }: GameContext,
  season: SeasonRow,
  tables: readonly DealtTable[],
): Promise<void> {
  for (const { id, players, status } of tables) {
    if (status !== null) continue
    const [by = '', ...others] = players
    const table = { ...season.options, by, seats: players.length, leads: players }
    const events = opening(
      { ...table, group: season.group_id, season: season.id },
      others.map((user) => ({ user })),
    )
    await games.create(id, { events })
  }
}

/** Goes by who is at the tables, as a leaver may have sat out before, or been erased since. */
async function dropLeavers(
  { database: { db }, games }: GameContext,
  { group_id, number }: SeasonRow,
  entrants: readonly Entrant[],
  running: readonly DealtTable[],
): Promise<void> {
  const members = entrants.filter(({ isMember }) => isMember).map(({ id }) => id)
  for (const table of running)
    for (const player of table.players.filter((id) => !members.includes(id)))
      await games.execute(table.id, dropOut(player, outAt(table, entrants)))
  // Should they join the group again, they are in the season only once they ask.
  for (const { id, isMember, sitsOut } of entrants)
    if (!isMember && !sitsOut)
      await setSittingOut(db, { group_id, number, user_id: id, sits_out: true })
}

export async function leaveTables(
  { database: { db }, games }: GameContext,
  season: SeasonRow,
  user: string,
): Promise<void> {
  const entrants = await entrantsOf(db, season.group_id, season.number)
  for (const table of await tablesOf(db, season.id))
    if (table.status === 'playing' && table.players.includes(user))
      await games.execute(table.id, sitOut(user, outAt(table, entrants)))
}

function outAt({ players }: DealtTable, entrants: readonly Entrant[]): string[] {
  return players.filter((player) => !entrants.some((one) => one.id === player && isIn(one)))
}
