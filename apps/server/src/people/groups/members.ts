import { Refusal, type GroupPreview, type Member, type Role } from '@nobunaga/protocol'
import type { SelectQueryBuilder } from 'kysely'
import { among, countRows, isUuid, type Db } from '../../base/db/database.ts'
import type { Tables } from '../../base/db/schema.ts'
import { toldApart, toldApartSince } from '../../table/seats/names.ts'

export interface GroupRow {
  readonly id: string
  readonly name: string
  readonly invite: string
}

/** The rows of those who are members now, of any group. */
export function present(db: Db): SelectQueryBuilder<Tables, 'group_members', object> {
  return db.selectFrom('group_members').where('left_at', 'is', null)
}

/** With `lock`, no one joins, leaves or changes role until the transaction ends. */
export async function findGroup(db: Db, id: string, lock?: 'lock'): Promise<GroupRow> {
  const query = db.selectFrom('groups').select(['name', 'invite']).where('id', '=', id)
  const row = isUuid(id) && (await (lock ? query.forNoKeyUpdate() : query).executeTakeFirst())
  if (!row || row.invite === null) throw new Refusal('no-such-group', 'There is no such group.')
  return { id, name: row.name, invite: row.invite }
}

export async function roleOf(db: Db, group: string, user: string): Promise<Role | undefined> {
  if (!isUuid(group) || !isUuid(user)) return undefined
  const row = await present(db)
    .select('role')
    .where('group_id', '=', group)
    .where('user_id', '=', user)
    .executeTakeFirst()
  return row?.role
}

export async function requireMember(db: Db, group: string, user: string): Promise<Role> {
  const role = await roleOf(db, group, user)
  if (role) return role
  await findGroup(db, group)
  throw new Refusal('not-member', 'You are not a member of this group.')
}

export async function requireAdmin(db: Db, group: string, user: string): Promise<void> {
  if ((await requireMember(db, group, user)) !== 'admin')
    throw new Refusal('not-admin', 'Only the group’s admins can do that.')
}

export function groupsOf(db: Db, user: string): Promise<GroupPreview[]> {
  return present(db)
    .innerJoin('groups', 'groups.id', 'group_id')
    .select(['id', 'name'])
    .select((eb) =>
      eb
        .selectFrom('group_members as fellows')
        .select(countRows().as('size'))
        .whereRef('fellows.group_id', '=', 'id')
        .where('fellows.left_at', 'is', null)
        .$asScalar()
        .as('size'),
    )
    .where('user_id', '=', user)
    .orderBy('joined_at', 'desc')
    .orderBy('id')
    .execute()
}

/** In the order in which they joined. A name is kept by whoever had it in the group first. */
export async function membersOf(db: Db, group: string): Promise<Member[]> {
  const rows = await present(db)
    .innerJoinLateral(
      (eb) =>
        eb
          .selectFrom('users')
          .select(['name', 'renamed_at'])
          .whereRef('id', '=', 'user_id')
          .limit(1)
          .as('account'),
      (join) => join.onTrue(),
    )
    .select(['user_id', 'role', 'joined_at', 'name', 'renamed_at'])
    .where('group_id', '=', group)
    .orderBy('joined_at')
    .orderBy('user_id')
    .execute()
  return toldApartSince(rows, (row) => Math.max(+row.joined_at, +(row.renamed_at ?? 0))).map(
    ({ user_id: id, name, role, joined_at }) => ({
      id,
      name,
      role,
      joinedAt: joined_at.toISOString(),
    }),
  )
}

/** By id, the names of the members and then of `others`, such as those who have left. */
export async function namesIn(
  db: Db,
  group: string,
  others: readonly string[],
): Promise<Map<string, string>> {
  const members = await membersOf(db, group)
  const gone = others.filter((user) => !members.some(({ id }) => id === user))
  const all = toldApart([...members, ...(await lastNames(db, group, gone))])
  return new Map(all.map(({ id, name }) => [id, name]))
}

/** What a group calls these people. Whoever has gone cannot speak to it through a new name. */
export async function lastNames(
  db: Db,
  group: string,
  users: readonly string[],
): Promise<{ id: string; name: string | null }[]> {
  if (users.length === 0) return []
  return db
    .selectFrom('users')
    .leftJoin('group_members', (join) =>
      join.onRef('user_id', '=', 'id').on('group_id', '=', group),
    )
    .select((eb) => ['id', eb.fn.coalesce('last_name', 'name').as('name')])
    .where('id', 'in', among(users, 'uuid'))
    .orderBy('id')
    .execute()
}

/** Those of `users` who were removed from a group, and have not been let back in. */
export async function barredAmong(
  db: Db,
  group: string | undefined,
  users: readonly string[],
): Promise<string[]> {
  if (!group) return []
  const rows = await db
    .selectFrom('group_members')
    .select('user_id')
    .where('group_id', '=', group)
    .where('user_id', 'in', among(users, 'uuid'))
    .where('barred', '=', true)
    .execute()
  return rows.map(({ user_id }) => user_id)
}
