import type { Context } from '../../base/context.ts'
import { present } from './members.ts'

type Signalling = Pick<Context, 'database' | 'hub'>

/** Has the members' pages fetch the group again. Call it after the commit. */
export async function announceGroup(
  { database, hub }: Signalling,
  group: string,
  topic: 'group' | 'group-chat' = 'group',
): Promise<void> {
  const members = await present(database.db)
    .select('user_id')
    .where('group_id', '=', group)
    .execute()
  for (const { user_id } of members) hub.publish(user_id, { topic, group })
}

/** For a new name, an erasure or the like, which shows in every group that a player has been in. */
export async function announceMember({ database, hub }: Signalling, user: string): Promise<void> {
  const theirs = database.db
    .selectFrom('group_members')
    .select('group_id')
    .where('user_id', '=', user)
  const fellows = await present(database.db)
    .select(['user_id', 'group_id'])
    .where('group_id', 'in', theirs)
    .execute()
  for (const { user_id, group_id } of fellows)
    hub.publish(user_id, { topic: 'group', group: group_id })
}
