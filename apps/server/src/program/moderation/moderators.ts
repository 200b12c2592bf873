import { Refusal } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import type { Db } from '../../base/db/database.ts'

export async function moderatorSince(db: Db, user: string): Promise<{ since: Date } | null> {
  const own = db.selectFrom('moderators').select('since').where('user_id', '=', user)
  return (await own.executeTakeFirst()) ?? null
}

export async function requireModerator(db: Db, user: string): Promise<void> {
  if (!(await moderatorSince(db, user)))
    throw new Refusal('not-moderator', 'Only the server’s moderators can do that.')
}

/** Has the moderators' pages fetch the reports and the log again. */
export async function announceReports({ database, hub }: Context): Promise<void> {
  const moderators = await database.db.selectFrom('moderators').select('user_id').execute()
  for (const { user_id } of moderators) hub.publish(user_id, { topic: 'reports' })
}
