import { isUuid } from '../../base/db/database.ts'
import type { Services } from '../app/services.ts'
import * as acts from '../moderation/acts.ts'
import { Failure } from './failure.ts'
import type { Terminal } from './terminal.ts'

/** Prints a line for each message of a chat: number, name, the author's id and the text. */
export async function messages(
  services: Services,
  { chat }: { chat: string },
  terminal: Terminal,
): Promise<void> {
  const { id } = await placeOf(services, chat)
  const rows = await services.database.db
    .selectFrom('chat_messages')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['number', 'name', 'user_id', 'text'])
    .where('chat_id', '=', id)
    .orderBy('number')
    .execute()
  for (const { number, name, user_id, text } of rows)
    terminal.print([number, name, user_id, harmless(text)].join('\t'))
}

export async function deleteMessage(
  services: Services,
  { chat, number }: { chat: string; number: string },
  terminal: Terminal,
): Promise<void> {
  const place = await placeOf(services, chat)
  const wanted = /^\d{1,9}$/.test(number) ? Number(number) : 0
  const text = await acts.deleteMessage(services, 'host', place, wanted)
  if (text === undefined)
    throw new Failure(
      `This ${place.of} has no message ${number}. "nobunaga messages ${chat}" lists them.`,
    )
  terminal.print(`Deleted message ${number}: ${harmless(text)}`)
}

export async function deleteTitle(
  services: Services,
  { game }: { game: string },
  terminal: Terminal,
): Promise<void> {
  const title = await acts.deleteTitle(services, 'host', game)
  if (title === undefined) throw new Failure('This game has no title.')
  terminal.print(`Deleted the title: ${title}`)
}

async function placeOf({ database, games }: Services, id: string): Promise<acts.ChatPlace> {
  const group = database.db.selectFrom('groups').select('id').where('id', '=', id)
  if (isUuid(id) && (await group.executeTakeFirst())) return { of: 'group', id }
  return { of: 'game', id: (await games.store.load(id)).table.id }
}

/** A message must not steer the host's terminal, or pass for another line. */
function harmless(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]+/gu, ' ')
}
