import { z } from 'zod'
import { SeatSchema } from './game.ts'
import { LIMITS } from './limits.ts'

/** One byte a character, also in JSON, so that all of a message fits in one signal between servers. */
const plain = (max: number): z.ZodString =>
  z
    .string()
    .max(max)
    .regex(/^[\w ,=&%+.*-]*$/, 'must be letters, digits, spaces or any of _,=&%+.*-')

/** Of a tab's id, a pass, and what is pointed at. */
const Word = plain(LIMITS.studyWordLength)

const Shown = z.object({
  place: plain(LIMITS.placeLength).describe('The query of the review’s address'),
  point: Word.optional().describe('What is pointed at'),
})

const Doing = z.enum(['table', 'following', 'browsing'])

/** All that one tab does at a finished game. It is sent whole, at each change and after reconnecting. */
export const Studying = z.object({
  type: z.literal('study'),
  game: z.string(),
  tab: Word.describe('Random. It takes the place of this tab’s lost socket'),
  doing: Doing,
  pass: Word.min(16)
    .optional()
    .describe('A secret that a player offers, and that their guests show'),
  lead: Shown.extend({
    since: z
      .int()
      .min(0)
      .optional()
      .describe(
        'The `claim` to keep, or 0 to lead unless someone does. Without it, this takes over',
      ),
  }).optional(),
})
export type Studying = z.infer<typeof Studying>

export const Student = z.object({
  id: z.string().describe('Their account, to block or report'),
  name: z.string(),
  seat: SeatSchema.nullable().describe('`null` for a guest'),
  you: z.boolean(),
  doing: z.enum([...Doing.options, 'leading']),
})
export type Student = z.infer<typeof Student>

/** Who is at a finished game, as one tab may know it. */
export const Company = z.object({
  type: z.literal('company'),
  game: z.string(),
  outside: z.enum(['unasked', 'full']).optional().describe('Why this tab is shown no one'),
  students: z.array(Student),
  lead: Shown.extend({ here: z.boolean().describe('This very tab leads') }).optional(),
  claim: z.int().optional().describe('When this tab took the lead, even if it has lost it since'),
})
export type Company = z.infer<typeof Company>
