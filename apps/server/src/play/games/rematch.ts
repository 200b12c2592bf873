import type { RouteRequest } from '@nobunaga/protocol'
import { uuidOf, type Db } from '../../base/db/database.ts'
import type { Opened } from '../../table/model/events.ts'
import { invitationOf } from '../../table/seats/held.ts'
import { leadsAfter } from '../../table/seats/leads.ts'
import { botsOf, guestsOf, joinRematch, nameRematch } from '../../table/seats/rematch.ts'
import type { Decision } from '../../table/model/state.ts'
import { hostOf, seatOf, usersAt, type Table } from '../../table/model/table.ts'
import type { StoredGame } from './change.ts'
import { unwelcomeAmong } from './contacts.ts'
import { ownGroupAt } from './group.ts'
import { opening } from './open.ts'
import { requireRoomForTable } from './quotas.ts'
import { withSayAt, type GameContext } from './requests.ts'

export interface RematchContext extends GameContext {
  /** Gives a table that is about to open the webhook of the game before, unless one of `leftOut` set it. */
  readonly carryWebhook: (from: string, to: string, leftOut: readonly string[]) => Promise<void>
}

/**
 * Seats a player at the table that follows a game. The old game names it in the commit that opens
 * it, so that players who ask at once meet at one table, and whoever hears of it finds it.
 * `missed` is a rematch that has begun without the player, and in place of which they want another.
 */
export async function rematch(
  { games, db, carryWebhook }: Pick<RematchContext, 'games' | 'carryWebhook'> & { db: Db },
  id: string,
  user: string,
  { missed, headStart }: RouteRequest<'POST /games/:id/rematch'>['query'],
): Promise<StoredGame> {
  // Asked early, so that no webhook is carried to a table that is then refused.
  await requireRoomForTable(db, user)
  const { table: played } = await withSayAt(games, id, user)
  // An outsider must not put tables on a group's page, or reach its webhook.
  const group = await ownGroupAt(db, played, user)
  const others = usersAt(played).filter((other) => other !== user)
  const unwelcome = await unwelcomeAmong(db, { by: user, group }, others)
  const invited = others.filter((other) => !unwelcome.includes(other))
  const people = { by: user, group, invited }
  for (let replaced: string | null = null; ;) {
    // Those who ask at once on two servers carry the webhook to the same table.
    const named = uuidOf(`rematch of ${id} in place of ${replaced ?? 'none'}`)
    const opening = async (before: StoredGame): Promise<Decision> => {
      await carryWebhook(id, named, [...unwelcome, ...played.removed])
      return following(before, people, headStart)
    }
    const naming = nameRematch(user, named, replaced)
    const before = await games.executeWithNext(id, naming, { id: named, opening }, user)
    const next = before.table.rematch as string
    replaced = next
    // A stream that an earlier release stored may name a table that was never opened.
    if ((await games.store.revisions([next])).length === 0) continue
    const { table } = await games.store.load(next)
    const isSeated = seatOf(table, user) !== null
    const gone = next === missed && table.status !== 'open' && !isSeated
    const shunned = !isSeated && unwelcome.includes(hostOf(table) ?? '')
    if (table.status === 'cancelled' || gone || shunned) continue
    if (!isSeated && (await isLeftOut(db, table, user)))
      return aside(games, next, user, following(before, people, headStart))
    return games.execute(next, joinRematch(user, before), user)
  }
}

/** The game before is no way in for someone whom its rematch has left out. */
async function isLeftOut(db: Db, table: Table, user: string): Promise<boolean> {
  return !invitationOf(table, user) && (await unwelcomeAmong(db, table.opened, [user])).length > 0
}

/**
 * A refusal would tell a player that they are blocked, so they get a rematch of their own. The old
 * game does not name it, or it would lead the others away. Asking again finds it by its id.
 */
async function aside(
  games: GameContext['games'],
  after: string,
  user: string,
  opened: ReturnType<typeof following>,
): Promise<StoredGame> {
  const game = await games.create(uuidOf(`${after} ${user}`), opened)
  const isOver = game.table.status === 'cancelled' || seatOf(game.table, user) === null
  return isOver ? aside(games, game.table.id, user, opened) : game
}

function following(
  before: StoredGame,
  { by, group, invited }: Pick<Opened, 'by' | 'group' | 'invited'>,
  headStart = before.table.opened.rules.headStart,
): Decision & Required<Pick<Decision, 'events'>> {
  const { table } = before
  const { pace, moveSeconds, title } = table.opened
  const rules = { ...table.opened.rules, headStart }
  const seats = table.play?.setup.players ?? table.opened.seats
  const people = { invited, leads: leadsAfter(table) }
  const guests = guestsOf(before, by)
  const events = opening(
    { by, seats, rules, pace, moveSeconds, title, group, follows: table.id, ...people },
    [...guests.map((_, guest) => ({ user: by, guest })), ...botsOf(table)],
  )
  return { events, guests }
}
