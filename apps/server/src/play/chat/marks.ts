import { LIMITS, type Chat, type UnreadChats } from '@nobunaga/protocol'
import { sql, type AliasedSelectQueryBuilder } from 'kysely'
import { blockedBy } from '../../people/accounts/blocks.ts'
import { countRows, type Database, type Db } from '../../base/db/database.ts'
import { FIRST_ID } from '../../base/db/paged.ts'
import type { GameStore } from '../games/store.ts'
import { present } from '../../people/groups/members.ts'
import { accountsOf } from '../../table/model/table.ts'

/** Whoever has got a seat back has several `accounts`, and goes on from what the old ones read. */
export async function marksOf(
  db: Db,
  chat: string,
  accounts: readonly string[],
): Promise<Pick<Chat, 'read' | 'unread'>> {
  const { number: read = 0 } =
    (await db
      .selectFrom('chat_marks')
      .select('number')
      .where('user_id', 'in', accounts)
      .where('chat_id', '=', chat)
      .orderBy('number', 'desc')
      .executeTakeFirst()) ?? {}
  const { unread } = await db
    .selectFrom('chat_messages')
    .select(countRows().as('unread'))
    .where('chat_id', '=', chat)
    .where('number', '>', read)
    .where('user_id', 'not in', accounts)
    .where('user_id', 'not in', blockedBy(db, accounts[0] ?? FIRST_ID))
    .executeTakeFirstOrThrow()
  return { read, unread }
}

/** A mark never goes back, nor past the last message. */
export async function markRead(
  { db }: Database,
  chat: string,
  user: string,
  number: number,
): Promise<void> {
  const reached = sql`least(${number}::bigint, last_number)`.as('number')
  const counter = db.selectFrom('chats').where('chat_id', '=', chat)
  await db
    .insertInto('chat_marks')
    .columns(['user_id', 'chat_id', 'number'])
    .expression(counter.select([sql.val(user).as('user_id'), 'chat_id', reached]))
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'chat_id'])
        .doUpdateSet({ number: sql`greatest(chat_marks.number, excluded.number)` }),
    )
    .execute()
}

export async function unreadChats(
  { db }: Database,
  store: GameStore,
  user: string,
): Promise<UnreadChats['games']> {
  const counts = (await unreadByAccount(db, user)).map(async ({ id, unread }) => {
    const { table } = await store.load(id)
    const accounts = accountsOf(table, user)
    return { id, unread: accounts.length > 1 ? (await marksOf(db, id, accounts)).unread : unread }
  })
  return (await Promise.all(counts)).filter(({ unread }) => unread > 0)
}

/** Looks at the games under way and the latest finished, so a long history costs nothing. */
function unreadByAccount(db: Db, user: string): Promise<UnreadChats['games']> {
  const all = db.selectFrom('players').select('game_id as id').where('user_id', '=', user)
  const latest = all
    .where('standing', '=', 'finished')
    .orderBy('ended_at', 'desc')
    .limit(LIMITS.pageSize)
  const mine = all
    .where('standing', 'in', ['open', 'playing', 'key'])
    .unionAll(db.selectFrom(latest.as('latest')).select('id'))
  return unreadAmong(db, user, mine.as('mine'))
}

export function unreadInGroups(db: Db, user: string): Promise<UnreadChats['groups']> {
  const mine = present(db).select('group_id as id').where('user_id', '=', user)
  return unreadAmong(db, user, mine.as('mine'))
}

function unreadAmong(
  db: Db,
  user: string,
  chats: AliasedSelectQueryBuilder<{ id: string }, 'mine'>,
): Promise<UnreadChats['games']> {
  return db
    .selectFrom(chats)
    .crossJoinLateral((eb) => {
      const mark = eb
        .selectFrom('chat_marks')
        .select('number')
        .where('user_id', '=', user)
        .whereRef('chat_id', '=', 'id')
      return eb
        .selectFrom('chat_messages')
        .select(countRows().as('unread'))
        .whereRef('chat_id', '=', 'id')
        .where('user_id', '!=', user)
        .where('user_id', 'not in', blockedBy(db, user))
        .where('number', '>', eb.fn.coalesce(mark, sql.lit(0)))
        .as('counted')
    })
    .select(['id', 'unread'])
    .where('unread', '>', 0)
    .execute()
}
