import { sql } from 'kysely'
import type { Context } from '../../base/context.ts'
import { announceGroup, announceMember } from '../../people/groups/announce.ts'
import type { Hub } from '../../base/live/hub.ts'
import { heldSeats } from '../../table/seats/held.ts'
import { workingKeys } from '../../table/seats/keys.ts'
import { usersAt } from '../../table/model/table.ts'
import { hasSamePeople, type Change } from '../games/change.ts'
import type { Rooms } from './rooms.ts'

/** Tells the sockets, here and on other servers, of a commit. */
export function announce(change: Change, rooms: Rooms, hub: Hub): void {
  const { before, after, events } = change
  const { table } = after
  rooms.show(after)
  if (events.length === 0 && before?.guests === after.guests) return
  hub.tellOthers([table.id], { topic: 'game' })
  hub.publishAll(concernedBy(change), { topic: 'home' })
  if ((table.listed || before?.table.listed) && (before?.table.status ?? 'open') === 'open')
    hub.publish('lobby', { topic: 'lobby' })
}

/** All whose first page shows the game, or did until this change. */
function concernedBy(change: Change): string[] {
  const { table } = change.after
  if (hasSamePeople(change) && table.status === 'playing' && table.keys.length === 0)
    return usersAt(table)
  const earlier = change.before?.table ?? table
  const unseated = table.former.slice(change.before?.table.former.length)
  const asked = [...heldSeats(earlier), ...heldSeats(table)].map(({ user }) => user)
  const keyed = [...workingKeys(earlier), ...workingKeys(table)].map(({ user }) => user)
  return [...new Set([...usersAt(table), ...unseated, ...asked, ...keyed])]
}

/** A group's page shows who sits at its tables, and which have ended. A move costs nothing here. */
export function announceToGroup(context: Context, { before, after: { table } }: Change): void {
  const { group } = (before?.table ?? table).opened
  const isAsBefore = before?.table.status === table.status && before.table.chairs === table.chairs
  if (!group || (isAsBefore && table.opened.group)) return
  // Like any signal, it may be lost.
  announceGroup(context, group).catch(() => undefined)
}

export async function announceName(context: Context, user: string): Promise<void> {
  const { hub } = context
  const games = await touchGamesOf(context, user)
  hub.publish(user, { topic: 'me' })
  if (games.some((game) => game.in_lobby)) hub.publish('lobby', { topic: 'lobby' })
  await announceMember(context, user)
}

/** Names and blocks lie beside the streams, so a player's games are marked as changed by hand. */
export async function touchGamesOf(
  { database, hub }: Context,
  user: string,
): Promise<{ in_lobby: boolean }[]> {
  const unfinished = database.db
    .selectFrom('players')
    .select('game_id')
    .where('user_id', '=', user)
    .where('standing', 'in', ['invited', 'open', 'playing'])
  // Locked in the order in which commits lock them.
  const locked = database.db
    .selectFrom('games')
    .select('id')
    .where('id', 'in', unfinished)
    .orderBy('id')
    .forUpdate()
  const games = await database.db
    .updateTable('games')
    .set((eb) => ({ revision: eb('revision', '+', 1) }))
    .where('id', '=', sql<string>`any (array(${locked}))`)
    .returning(['id', 'in_lobby'])
    .execute()
  for (const { id } of games) hub.publish(id, { topic: 'game' })
  return games
}
