import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from 'kysely'
import type { Condition } from '../../base/db/condition.ts'
import type { Db } from '../../base/db/database.ts'
import { allRows } from '../../base/db/paged.ts'
import type { Tables } from '../../base/db/schema.ts'
import { makeInvite } from '../../people/groups/joining.ts'
import { present } from '../../people/groups/members.ts'
import type { Handler } from '../../base/jobs/jobs.ts'
import type { Departure } from '../../base/jobs/kinds.ts'
import { depart, ungroup, type Going, type Whereabouts } from '../../table/leaving/departure.ts'
import type { GameContext } from './requests.ts'

export interface Clearing extends Pick<GameContext, 'database' | 'games'> {
  readonly isSeasonGame: Condition
}

export function departureHandler(context: Clearing): Handler<'departure'> {
  return {
    atOnce: 2,
    async run({ payload }, stopping) {
      await clearTables(context, payload, stopping)
      return undefined
    },
  }
}

/**
 * The one clean-up after a player has left a group, or been removed, banned, erased or blocked, or
 * has come back. It goes by where they stand now, so it can run late, twice or on two servers.
 */
export async function clearTables(
  { database: { db }, games, isSeasonGame }: Clearing,
  departure: Departure,
  stopping?: AbortSignal,
): Promise<void> {
  const { user } = departure
  for await (const { id, group_id, isAmongOutsiders } of tablesOf(db, departure, isSeasonGame)) {
    stopping?.throwIfAborted()
    // Read for each table, so that a slow pass does not undo a later change.
    let whereabouts = await whereaboutsOf(db, user, group_id)
    if (isAmongOutsiders && whereabouts.going) {
      const { table } = await games.execute(id, ungroup)
      whereabouts = await whereaboutsOf(db, user, table.opened.group ?? null)
    }
    await games.execute(id, depart(user, whereabouts))
  }
}

interface TableRow {
  readonly id: string
  readonly group_id: string | null
  readonly isAmongOutsiders: SqlBool
}

/** A group's running game whose other players were never members, so that it rates no one. */
function amongOutsiders(
  eb: ExpressionBuilder<Tables, 'players' | 'games'>,
): ExpressionWrapper<Tables, 'players' | 'games', SqlBool> {
  const fellows = eb
    .selectFrom('players as other')
    .innerJoin('group_members as member', 'member.user_id', 'other.user_id')
    .select('other.user_id')
    .whereRef('other.game_id', '=', 'games.id')
    .whereRef('other.user_id', '!=', 'players.user_id')
    .whereRef('member.group_id', '=', 'games.group_id')
    .where('other.standing', '=', 'playing')
  return eb.and([
    eb('status', '=', 'playing'),
    eb('group_id', 'is not', null),
    eb.not(eb.exists(fellows)),
  ])
}

/** Those from which the player has stood up count too, for their invitations, link and title. */
function tablesOf(
  db: Db,
  { user, group, inviter, removal }: Departure,
  isSeasonGame: Condition,
): AsyncIterable<TableRow> {
  let tables = db
    .selectFrom('players')
    .innerJoin('games', 'games.id', 'game_id')
    .select((eb) => ['id', 'group_id', amongOutsiders(eb).as('isAmongOutsiders')])
    .where('user_id', '=', user)
    .where('standing', 'in', inviter ? ['invited', 'open'] : ['invited', 'open', 'playing', 'left'])
    .where('games.ended_at', 'is', null)
  if (inviter) {
    const theirs = db
      .selectFrom('players')
      .select('game_id')
      .where((eb) => eb.and({ user_id: inviter, standing: 'open' }))
    tables = tables.where((eb) => eb('invited_by', '=', inviter).or('games.id', 'in', theirs))
  }
  if (group) tables = tables.where('group_id', '=', group)
  if (group && !removal)
    tables = tables.where((eb) => {
      return eb.or([
        eb('status', '=', 'open'),
        isSeasonGame(eb.ref('games.id')),
        amongOutsiders(eb),
      ])
    })
  return allRows(tables, { id: 'game_id' })
}

async function whereaboutsOf(db: Db, user: string, group: string | null): Promise<Whereabouts> {
  const blockers = await db
    .selectFrom('blocks')
    .select('user_id')
    .where('blocked_id', '=', user)
    .execute()
  const members = group
    ? await present(db).select('user_id').where('group_id', '=', group).execute()
    : undefined
  return {
    going: await goingOf(db, user, group),
    members: members?.map(({ user_id }) => user_id),
    blockers: blockers.map(({ user_id }) => user_id),
    invite: makeInvite(),
  }
}

async function goingOf(db: Db, user: string, group: string | null): Promise<Going | null> {
  const { name, banned_at, left_at, barred } = await db
    .selectFrom('users')
    .leftJoin('group_members', (join) =>
      join.onRef('user_id', '=', 'id').on('group_id', '=', group),
    )
    .select(['name', 'banned_at', 'left_at', 'barred'])
    .where('id', '=', user)
    .executeTakeFirstOrThrow()
  if (name === null) return 'erased'
  if (banned_at ?? barred) return 'expelled'
  return left_at ? 'left' : null
}
