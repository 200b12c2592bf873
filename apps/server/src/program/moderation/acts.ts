import type { Context } from '../../base/context.ts'
import { logAct } from '../../people/accounts/log.ts'
import type { SignIns } from '../../people/accounts/sign-ins.ts'
import { announceGroup } from '../../people/groups/announce.ts'
import { announceChat } from '../../play/chat/announce.ts'
import { removeMessage } from '../../play/chat/messages.ts'
import type { Clearing } from '../../play/games/departures.ts'
import { banPlayer, unbanPlayer } from '../hosting/ban.ts'
import { logModeration, type Actor } from './log.ts'

/* What the host's commands and the moderators' page both do. Each act is logged if it changes anything. */

export interface Moderating extends Context, Clearing {
  readonly signIns: SignIns
}

export interface ChatPlace {
  readonly of: 'game' | 'group'
  readonly id: string
}

/** Resolves to its text, if there was such a message. */
export async function deleteMessage(
  services: Moderating,
  by: Actor,
  { of, id }: ChatPlace,
  message: number,
  act: 'delete-message' | 'admin-delete' = 'delete-message',
): Promise<string | undefined> {
  const deleted = await removeMessage(services.database.db, id, message)
  if (!deleted) return undefined
  await logModeration(services, by, {
    act,
    player: deleted.user_id,
    place: id,
    message,
  })
  if (of === 'group') await announceGroup(services, id, 'group-chat')
  else announceChat(services.hub, (await services.games.store.load(id)).table)
  return deleted.text
}

/** Resolves to the title, if the game had one. */
export async function deleteTitle(
  services: Moderating,
  by: Actor,
  game: string,
): Promise<string | undefined> {
  const { title, by: player, group } = (await services.games.store.load(game)).table.opened
  if (title === undefined) return undefined
  await services.games.execute(game, ({ table }) =>
    table.opened.title === undefined ? {} : { events: [{ type: 'title-deleted' }] },
  )
  await logModeration(services, by, { act: 'delete-title', player, place: game })
  if (group) await announceGroup(services, group)
  return title
}

/** Resolves to the number of tables at which the player sat. */
export async function ban(services: Moderating, by: Actor, player: string): Promise<number> {
  const isNew = !(await isBanned(services, player))
  const tables = await banPlayer(services, player)
  if (isNew) await logModeration(services, by, { act: 'ban', player })
  return tables
}

/** False if the player was not banned. */
export async function unban(services: Moderating, by: Actor, player: string): Promise<boolean> {
  if (!(await isBanned(services, player))) return false
  await unbanPlayer(services, player)
  await logAct(services, 'unbanned', player)
  await logModeration(services, by, { act: 'unban', player })
  return true
}

/** For the host alone. */
export async function setModerator(context: Context, player: string, is: boolean): Promise<void> {
  const { db } = context.database
  const change = is
    ? db
        .insertInto('moderators')
        .values({ user_id: player, since: new Date(context.clock.now()) })
        .onConflict((conflict) => conflict.doNothing())
        .returning('user_id')
    : db.deleteFrom('moderators').where('user_id', '=', player).returning('user_id')
  if (!(await change.executeTakeFirst())) return
  await logModeration(context, 'host', { act: is ? 'add-moderator' : 'remove-moderator', player })
  context.hub.publish(player, { topic: 'reports' })
}

async function isBanned({ database }: Context, player: string): Promise<boolean> {
  const account = database.db.selectFrom('users').select('banned_at').where('id', '=', player)
  return !!(await account.executeTakeFirst())?.banned_at
}
