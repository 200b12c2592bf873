import { z } from 'zod'
import { MoveSchema, SeatSchema } from './game.ts'
import { LIMITS } from './limits.ts'
import { Instant, storableText, visibleText } from './text.ts'

export const NewMessage = z.object({
  text: visibleText(LIMITS.chatLength),
  move: z.int().min(0).optional().describe('In a finished game, the move to add it at'),
  line: z
    .array(MoveSchema)
    .max(LIMITS.lineMoves)
    .optional()
    .describe('In a finished game, other moves from there. It is added where they lead'),
})
export type NewMessage = z.infer<typeof NewMessage>

export const Message = z.object({
  number: z.int().describe('Grows with each message of the chat'),
  text: z.string(),
  name: z.string(),
  user: z.string().describe('The id of its writer'),
  seat: SeatSchema.nullable().describe(
    '`null` in a group, and for someone who has since left the table',
  ),
  byKey: z.literal(true).optional().describe('Written with a second key to that seat'),
  yours: z.boolean(),
  move: z.int().describe('It belongs to the position after so many moves. In a group, 0'),
  line: z
    .array(MoveSchema)
    .readonly()
    .optional()
    .describe('And after these other moves from there'),
  at: Instant,
})
export type Message = z.infer<typeof Message>

export const ChatQuery = z.object({
  limit: z.coerce.number().int().min(1).max(LIMITS.pageSize).default(50),
  after: z
    .string()
    .regex(/^\d{1,9}$/, 'must be the `next` of an earlier page')
    .optional()
    .describe('The `next` of the page before'),
})

export const Chat = z.object({
  messages: z.array(Message).describe('The latest, oldest first'),
  next: z.string().nullable().describe('Leads to older messages'),
  read: z.int().describe('The number of the last message that you have read'),
  unread: z.int(),
})
export type Chat = z.infer<typeof Chat>

export const ChatMark = z.object({ number: z.int().min(0) })

const unreadCounts = z.array(z.object({ id: z.string(), unread: z.int() }))
export const UnreadChats = z.object({ games: unreadCounts, groups: unreadCounts })
export type UnreadChats = z.infer<typeof UnreadChats>

export const Note = z.object({
  text: z.string(),
  revision: z.int().min(0).describe('Grows with each change'),
  maxLength: z
    .int()
    .describe(`${LIMITS.noteLength} characters, and as many more as the server has added to it`),
})
export type Note = z.infer<typeof Note>

export const NewNote = z.object({
  text: storableText(LIMITS.bodyBytes).describe('At most the note’s `maxLength`'),
  revision: z.int32().min(0).optional().describe('Refuses if the note has changed since this one'),
})
