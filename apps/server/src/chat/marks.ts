import { LIMITS, type Chat, type UnreadChats } from '@nobunaga/protocol'
import type { Database, Db } from '../db/database.ts'

export async function marksOf(
  db: Db,
  game: string,
  user: string,
): Promise<Pick<Chat, 'read' | 'unread'>> {
  const { number: read = 0 } =
    (await db
      .selectFrom('chat_marks')
      .select('number')
      .where('user_id', '=', user)
      .where('game_id', '=', game)
      .executeTakeFirst()) ?? {}
  const { count } = await db
    .selectFrom('chat_messages')
    .select((eb) => eb.fn.countAll().as('count'))
    .where('game_id', '=', game)
    .where('number', '>', read)
    .where('user_id', '!=', user)
    .executeTakeFirstOrThrow()
  return { read, unread: Number(count) }
}

const MARK = `
  insert into chat_marks (user_id, game_id, number)
  select $1, game_id, least($3::bigint, last_number) from chats where game_id = $2
  on conflict (user_id, game_id) do update set number = greatest(chat_marks.number, excluded.number)`

/** A mark never goes back, nor past the last message. */
export async function markRead(
  database: Database,
  game: string,
  user: string,
  number: number,
): Promise<void> {
  await database.query(MARK, [user, game, number])
}

const UNREAD = `
  select id, unread from (
    select game_id as id from players where user_id = $1 and standing in ('open', 'playing')
    union all (
      select game_id from players where user_id = $1 and standing = 'finished'
      order by ended_at desc limit ${LIMITS.pageSize}
    )
  ) as mine, lateral (
    select count(*)::integer as unread from chat_messages
    where game_id = id and user_id <> $1
      and number > coalesce((select number from chat_marks where user_id = $1 and game_id = id), 0)
  ) as counted
  where unread > 0`

/** Looks at the games under way and the latest finished, so a long history costs nothing. */
export function unreadChats(database: Database, user: string): Promise<UnreadChats['games']> {
  return database.query(UNREAD, [user])
}
