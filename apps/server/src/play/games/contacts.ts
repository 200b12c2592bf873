import { Refusal, type Contact } from '@nobunaga/protocol'
import { sql, type NotNull, type RawBuilder, type SelectQueryBuilder } from 'kysely'
import { blockedBy } from '../../people/accounts/blocks.ts'
import { among, isUuid, type Db } from '../../base/db/database.ts'
import type { Tables } from '../../base/db/schema.ts'
import { barredAmong, present } from '../../people/groups/members.ts'
import { toldApartSince } from '../../table/seats/names.ts'

const PLAYED = ['playing', 'finished', 'cancelled'] as const
const LISTED = { most: 3000, amongGames: 500 }

/** A seat in an import can be handed from one account to the next, so it makes no one a contact. */
function playedHere(player: 'mine' | 'players'): RawBuilder<boolean> {
  const row = sql.table(player)
  // No import counts, so most rows need no look at their game.
  return sql`(${row}.standing = 'finished' and ${row}.uncounted and (
    select data ->> 'imported' = 'true' from events where game_id = ${row}.game_id and version = 1
  )) is not true`
}

/** The accounts that can still come to a table. */
function active(db: Db): SelectQueryBuilder<Tables, 'users', { id: string }> {
  return db
    .selectFrom('users')
    .select('users.id')
    .where('users.name', 'is not', null)
    .where('banned_at', 'is', null)
}

/** Those of `users` whom a player would not have at a table of this group, or of none. */
export async function unwelcomeAmong(
  db: Db,
  { by, group }: { by: string; group?: string },
  users: readonly string[],
): Promise<string[]> {
  const barred = await barredAmong(db, group, users)
  const rows = await active(db)
    .where('id', 'in', among(users, 'uuid'))
    .where('id', 'not in', blockedBy(db, by))
    .execute()
  return users.filter((user) => barred.includes(user) || !rows.some(({ id }) => id === user))
}

/** The memberships of a player's groups, their own among them. */
function groupMates(db: Db, user: string): ReturnType<typeof present> {
  return present(db).where(
    'group_id',
    'in',
    present(db).select('group_id').where('user_id', '=', user),
  )
}

/** An unknown id gets the same answer as a stranger's, so it tells no one who has an account. */
export async function requireContacts(
  db: Db,
  user: string,
  others: readonly string[],
  group: string | undefined,
): Promise<void> {
  if (others.length === 0) return
  const shared = db
    .selectFrom('players as mine')
    .innerJoin('players as theirs', 'theirs.game_id', 'mine.game_id')
    .select('mine.game_id')
    .where('mine.user_id', '=', user)
    .where('mine.standing', 'in', PLAYED)
    .where('theirs.standing', 'in', PLAYED)
    .where(playedHere('mine'))
  for (const other of others) {
    const known =
      isUuid(other) &&
      (await active(db)
        .where('id', '=', other)
        .where((eb) =>
          eb.or([
            eb.exists(groupMates(db, user).select('user_id').where('user_id', '=', other)),
            eb.exists(shared.where('theirs.user_id', '=', other)),
          ]),
        )
        .executeTakeFirst())
    if (!known || other === user)
      throw new Refusal('not-a-contact', `You share no game or group with ${other}.`)
  }
  const [unwelcome] = await unwelcomeAmong(db, { by: user, group }, others)
  if (unwelcome)
    throw new Refusal(
      'ruled-out',
      `You have blocked ${unwelcome}, or they were removed from the group.`,
    )
}

/** Whom a player may invite, those met most often in their latest games first. */
export async function contactsOf(db: Db, user: string): Promise<Contact[]> {
  const latest = PLAYED.map(
    (standing) =>
      sql`array(${db
        .selectFrom('players')
        .select('game_id')
        .where((eb) => eb.and({ user_id: user, standing }))
        .orderBy('ended_at', 'desc')
        .limit(LISTED.amongGames)})`,
  )
  const met = db
    .selectFrom('players')
    .select(['user_id', sql<number>`1`.as('played'), sql<string | null>`null`.as('group')])
    .where('game_id', '=', sql<string>`any (${sql.join(latest, sql` || `)})`)
    .where('standing', 'in', PLAYED)
    .where(playedHere('players'))
  const mates = groupMates(db, user)
    .innerJoin('groups', 'groups.id', 'group_id')
    .select(['user_id', sql<number>`0`.as('played'), 'groups.name as group'])
  const known = db
    .selectFrom(met.unionAll(mates).as('ties'))
    .select(['user_id', sql<number>`sum(played)::integer`.as('games')])
    .select((eb) => eb.fn.min('group').as('group'))
    .groupBy('user_id')
  const rows = await active(db)
    .innerJoin(known.as('known'), 'known.user_id', 'users.id')
    .select(['name', 'games', 'group'])
    .select((eb) => eb.fn.coalesce('renamed_at', 'created_at').as('since'))
    .where('id', '!=', user)
    .where('id', 'not in', blockedBy(db, user))
    .$narrowType<{ name: NotNull }>()
    .orderBy('games', 'desc')
    .orderBy('name')
    .orderBy('since')
    .orderBy('id')
    .limit(LISTED.most)
    .execute()
  return toldApartSince(rows, ({ since }) => +since).map(({ id, name, games, group }) => ({
    id,
    name,
    games,
    group: group ?? undefined,
  }))
}
