import { z } from 'zod'
import { CODES, type Code } from './refusal.ts'

/** RFC 9457. */
export const Problem = z.looseObject({
  title: z.string(),
  status: z.int(),
  code: z.enum(Object.keys(CODES) as Code[]),
  detail: z.string(),
  retryAfter: z.int().optional().describe('Seconds to wait, as in the Retry-After header'),
  day: z.string().optional().describe('With `deal-secret`: the date of the deal'),
  errors: z.array(z.object({ field: z.string(), cause: z.string() })).optional(),
})
export type Problem = z.infer<typeof Problem>
