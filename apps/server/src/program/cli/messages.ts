import type { Services } from '../app/services.ts'
import { usersAt } from '../../table/model/table.ts'
import { Failure } from './failure.ts'
import type { Terminal } from './terminal.ts'

/** Prints a line for each message of a game: number, name, the author's id and the text. */
export async function messages(
  { database: { db }, games }: Services,
  { game }: { game: string },
  terminal: Terminal,
): Promise<void> {
  const { table } = await games.store.load(game)
  const rows = await db
    .selectFrom('chat_messages')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['number', 'name', 'user_id', 'text'])
    .where('chat_id', '=', table.id)
    .orderBy('number')
    .execute()
  for (const { number, name, user_id, text } of rows)
    terminal.print([number, name, user_id, harmless(text)].join('\t'))
}

export async function deleteMessage(
  { database: { db }, games, hub }: Services,
  { game, number }: { game: string; number: string },
  terminal: Terminal,
): Promise<void> {
  const { table } = await games.store.load(game)
  const deleted = await db
    .deleteFrom('chat_messages')
    .where('chat_id', '=', table.id)
    .where('number', '=', /^\d{1,9}$/.test(number) ? Number(number) : 0)
    .returning('text')
    .executeTakeFirst()
  if (!deleted)
    throw new Failure(`This game has no message ${number}. "nobunaga messages ${game}" lists them.`)
  for (const player of usersAt(table)) hub.publish(player, { topic: 'chat', game: table.id })
  terminal.print(`Deleted message ${number}: ${harmless(deleted.text)}`)
}

/** A message must not steer the host's terminal, or pass for another line. */
function harmless(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]+/gu, ' ')
}
