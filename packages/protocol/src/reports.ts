import { z } from 'zod'
import { LIMITS } from './limits.ts'
import { Instant, Page, storableText } from './text.ts'
import { User } from './users.ts'

const Id = storableText(100)

export const NewReport = z
  .object({
    player: Id,
    game: Id.optional().describe('Its title is reported too, if the player opened it'),
    group: Id.optional(),
    message: z
      .int32()
      .min(1)
      .optional()
      .describe('The number of the player’s message in that chat'),
    text: storableText(LIMITS.reportLength).default('').describe('What is wrong'),
  })
  .refine(({ game, group }) => game === undefined || group === undefined, {
    path: ['group'],
    error: 'must not be given with a game',
  })
  .refine(({ game, group, message }) => !message || (game ?? group) !== undefined, {
    path: ['message'],
    error: 'needs a game or a group',
  })
export type NewReport = z.infer<typeof NewReport>

export const ReportedUser = User.extend({ banned: z.boolean() })
export type ReportedUser = z.infer<typeof ReportedUser>

export const Report = z.object({
  id: z.string(),
  at: Instant,
  closed: z.boolean(),
  by: ReportedUser,
  player: ReportedUser,
  nameThen: z.string().describe('The player’s name when the report was made'),
  text: z.string(),
  game: z.string().optional(),
  group: z.string().optional(),
  message: z.int().optional(),
  title: z.object({ text: z.string(), deleted: z.boolean() }).optional(),
  messages: z
    .array(
      z.object({
        number: z.int(),
        user: User,
        text: z.string(),
        at: Instant,
        deleted: z.boolean(),
      }),
    )
    .describe('The reported message and those around it, as they stood then'),
})
export type Report = z.infer<typeof Report>

export const ReportsQuery = Page.extend({ status: z.enum(['open', 'closed']).default('open') })
export type ReportsQuery = z.infer<typeof ReportsQuery>

export const Reports = z.object({
  reports: z.array(Report).describe('Newest first'),
  next: z.string().nullable(),
})
export type Reports = z.infer<typeof Reports>

export const NewAct = z.discriminatedUnion('act', [
  z.object({ act: z.enum(['close', 'delete-title']) }),
  z.object({ act: z.literal('delete-message'), message: z.int32() }),
  z.object({
    act: z.enum(['ban', 'unban']),
    player: Id.describe('The reported player, or the reporter'),
  }),
])
export type NewAct = z.infer<typeof NewAct>

export const LoggedAct = z.object({
  id: z.string(),
  at: Instant,
  act: z.enum([
    'close',
    'delete-title',
    'delete-message',
    'admin-delete',
    'ban',
    'unban',
    'add-moderator',
    'remove-moderator',
  ]),
  byHost: z.boolean().describe('On the command line'),
  by: User.nullable().describe('`null` for the host, and once erased'),
  player: User.nullable().describe('Whom it concerned. `null` once erased'),
})
export type LoggedAct = z.infer<typeof LoggedAct>

export const ModerationLog = z.object({
  acts: z.array(LoggedAct).describe('Newest first'),
  next: z.string().nullable(),
})
export type ModerationLog = z.infer<typeof ModerationLog>

export const MyModeration = z.object({
  waiting: z.int().nullable().describe('Open reports. `null` for anyone but a moderator'),
})

export const TablePeople = z.object({ people: z.array(User) })
