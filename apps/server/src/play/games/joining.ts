import type { Seat } from '@nobunaga/engine'
import { Refusal } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'
import { requireNotBarred } from '../../people/groups/joining.ts'
import { invitationOf } from '../../table/seats/held.ts'
import { readAlike, seatNames } from '../../table/seats/names.ts'
import { joinRematch } from '../../table/seats/rematch.ts'
import { join } from '../../table/seats/seating.ts'
import type { Command } from '../../table/model/state.ts'
import { hostOf, seatOf } from '../../table/model/table.ts'
import type { Games } from './execute.ts'
import { ownGroupAt } from './group.ts'

/** Only someone who would else get a seat learns that the host keeps them out. */
export async function joining(
  games: Games,
  db: Db,
  id: string,
  user: string,
  given?: string,
): Promise<Command> {
  const command = await wayIn(games, db, id, user, given)
  const blocks = db.selectFrom('blocks').select('user_id').where('blocked_id', '=', user)
  const sitting = db.selectFrom('players').select('user_id').where('game_id', '=', id)
  const blockers = await blocks.where('user_id', 'in', sitting).execute()
  return (state, moment) => {
    const decision = command(state, moment)
    if (decision.events && blockers.some(({ user_id }) => user_id === hostOf(state.table)))
      throw new Refusal('not-admitted', 'This table is not open to you.')
    return decision
  }
}

/** Whoever accepts the invitation to a rematch brings their guests, as from the game's end. */
async function wayIn(
  { store }: Games,
  db: Db,
  id: string,
  user: string,
  given?: string,
): Promise<Command> {
  const { table } = await store.load(id)
  await requireNotBarred(db, table.opened.group, user)
  // Members need no link to their group's tables.
  const invite = (await ownGroupAt(db, table, user)) ? table.opened.invite : given
  const { follows } = table.opened
  if (!follows || !invitationOf(table, user)) return join(user, invite)
  const before = await store.load(follows)
  return seatOf(before.table, user) === null ? join(user, invite) : joinRematch(user, before)
}

/** The seat that a name had in the game from which a table was forked. */
export async function seatOfName(
  { store }: Games,
  id: string,
  name: string,
): Promise<Seat | undefined> {
  const { fork } = (await store.load(id)).table.opened
  if (!fork) return undefined
  const names = seatNames(await store.load(fork.source.game))
  const seat = names.findIndex((earlier) => readAlike(earlier, name))
  return seat < 0 ? undefined : seat
}
