import { Refusal } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import { countRows, type Db } from '../../base/db/database.ts'

export async function moderatorSince(db: Db, user: string): Promise<{ since: Date } | null> {
  const own = db.selectFrom('moderators').select('since').where('user_id', '=', user)
  return (await own.executeTakeFirst()) ?? null
}

export async function requireModerator(db: Db, user: string): Promise<void> {
  if (!(await moderatorSince(db, user)))
    throw new Refusal('not-moderator', 'Only the server’s moderators can do that.')
}

export async function allModerators(db: Db): Promise<string[]> {
  const rows = await db.selectFrom('moderators').select('user_id').execute()
  return rows.map(({ user_id }) => user_id)
}

/** `null` for someone who is no moderator. */
export async function reportsWaitingFor(db: Db, user: string): Promise<number | null> {
  if (!(await moderatorSince(db, user))) return null
  const open = db.selectFrom('reports').where('closed', '=', false)
  return (await open.select(countRows().as('waiting')).executeTakeFirstOrThrow()).waiting
}

/** Has the moderators' pages fetch the reports and the log again. */
export async function announceReports({ database, hub }: Context): Promise<void> {
  for (const user of await allModerators(database.db)) hub.publish(user, { topic: 'reports' })
}
