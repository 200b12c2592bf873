import { z } from 'zod'
import { Instant, storableText } from './text.ts'

export const NewHoliday = z.object({
  until: z.iso.datetime({ offset: true }),
  standIn: z.boolean().default(false).describe('The stand-in plays, and no table waits'),
})
export type NewHoliday = z.infer<typeof NewHoliday>

export const Holiday = z.object({
  until: Instant,
  standIn: z.boolean(),
  waitsUntil: Instant.nullable().describe('Until when tables of friends wait, at the longest'),
})
export type Holiday = z.infer<typeof Holiday>

export const MyHoliday = z.object({ away: Holiday.nullable() })
export type MyHoliday = z.infer<typeof MyHoliday>

const TimeOfDay = z.string().regex(/^(?:[01]\d|2[0-3]):[0-5]\d$/, 'must be a time such as 23:00')

export const QuietHours = z.object({
  timeZone: storableText(100).describe('As in `Asia/Taipei`'),
  from: TimeOfDay,
  to: TimeOfDay,
})
export type QuietHours = z.infer<typeof QuietHours>

export const MyQuietHours = z.object({ quietHours: QuietHours.nullable() })
export type MyQuietHours = z.infer<typeof MyQuietHours>
