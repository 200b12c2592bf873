import { LIMITS, Refusal, type Chat, type Message } from '@nobunaga/protocol'
import { sql } from 'kysely'
import { blockedBy } from '../../people/accounts/blocks.ts'
import { json, type Database, type Db } from '../../base/db/database.ts'
import type { Tables } from '../../base/db/schema.ts'
import { exclusively } from '../../base/db/serial.ts'
import { seatNames, unseatedName } from '../../table/seats/names.ts'
import type { TableState } from '../../table/model/state.ts'
import { accountsOf, ownSeat } from '../../table/model/table.ts'
import { marksOf } from './marks.ts'
import { makeRoom, requireShare } from './room.ts'

type Row = Tables['chat_messages']

/** The last that `after` can name. A group talks for years, so old messages make room. */
export const LAST_NUMBER = 999_999_999

const FIELDS = ['chat_id', 'user_id', 'at', 'move', 'text', 'key'] as const

/** A message whose key is stored already fails whole, and the stored one takes its place. */
export async function storeMessage(
  { db }: Database,
  said: Omit<Row, 'number'>,
  at: 'table' | 'group' = 'table',
): Promise<Row> {
  try {
    return await exclusively(db, `chat ${said.chat_id}`, async (trx) => {
      if (at === 'table') await requireShare(trx, said.chat_id, said.user_id)
      const row = await append(trx, said, at === 'table' ? LIMITS.chatMessages : LAST_NUMBER)
      if (row.number > LIMITS.chatMessages) await makeRoom(trx, said.chat_id)
      return row
    })
  } catch (error) {
    const stored =
      said.key &&
      (await db
        .selectFrom('chat_messages')
        .selectAll()
        .where('key', '=', said.key)
        .executeTakeFirst())
    if (stored) return stored
    throw error
  }
}

async function append(db: Db, said: Omit<Row, 'number'>, lastNumber: number): Promise<Row> {
  const counted = db
    .insertInto('chats')
    .values({ chat_id: said.chat_id, last_number: 1 })
    .onConflict((conflict) =>
      conflict
        .column('chat_id')
        .doUpdateSet((eb) => ({ last_number: eb('chats.last_number', '+', 1) }))
        .where('chats.last_number', '<', lastNumber),
    )
    .returning('last_number')
  const values = FIELDS.map((field) => sql.val(said[field]).as(field))
  const line = (said.line ? json(said.line) : sql`null::json`).as('line')
  const row = await db
    .with('counted', () => counted)
    .insertInto('chat_messages')
    .columns(['number', ...FIELDS, 'line'])
    .expression((eb) =>
      eb
        .selectFrom('counted')
        .select('last_number')
        .select([...values, line]),
    )
    .returningAll()
    .executeTakeFirst()
  if (row) return row
  throw new Refusal('chat-full', `This chat holds ${lastNumber} messages.`)
}

interface Stretch {
  readonly limit: number
  readonly before: number
}

/** A page of the latest messages below the number `before`, oldest first, without the blocked. */
export async function latestMessages(
  db: Db,
  chat: string,
  viewer: string,
  { limit, before }: Stretch,
): Promise<{ rows: (Row & { name: string | null })[]; next: string | null }> {
  const found = await db
    .selectFrom('chat_messages')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('chat_messages')
    .select('name')
    .where('chat_id', '=', chat)
    .where('number', '<', before)
    .where('user_id', 'not in', blockedBy(db, viewer))
    .orderBy('number', 'desc')
    .limit(limit + 1)
    .execute()
  const rows = found.slice(0, limit).reverse()
  return { rows, next: found.length > limit ? String(rows[0]?.number) : null }
}

export async function chatOf(
  db: Db,
  game: TableState,
  viewer: string,
  stretch: Stretch,
): Promise<Chat> {
  const { table } = game
  const { rows, next } = await latestMessages(db, table.id, viewer, stretch)
  const messages = rows.map((row) => messageOf(game, viewer, row))
  return { messages, next, ...(await marksOf(db, table.id, accountsOf(table, viewer))) }
}

export function messageOf(
  game: TableState,
  viewer: string,
  { number, text, user_id, move, line, at, name }: Row & { name?: string | null },
): Message {
  const writer = game.table.heirs[user_id] ?? user_id
  const key = game.table.keys.findLast(
    ({ user, turnedAt, givenAt = 0 }) => user === writer && turnedAt && givenAt <= at.getTime(),
  )
  const seat = key?.seat ?? ownSeat(game.table, writer)
  return {
    number,
    text,
    name: seatNames(game)[seat ?? -1] ?? unseatedName(game, name),
    user: user_id,
    seat,
    byKey: key && true,
    yours: writer === viewer,
    move,
    line: line ?? undefined,
    at: at.toISOString(),
  }
}

/** Resolves to the message, if there was one. */
export async function removeMessage(
  db: Db,
  chat: string,
  number: number,
): Promise<Row | undefined> {
  if (number > LAST_NUMBER) return undefined
  return db
    .deleteFrom('chat_messages')
    .where('chat_id', '=', chat)
    .where('number', '=', number)
    .returningAll()
    .executeTakeFirst()
}

export async function deleteGroupChat(db: Db, group: string): Promise<void> {
  await db.deleteFrom('chat_messages').where('chat_id', '=', group).execute()
}
