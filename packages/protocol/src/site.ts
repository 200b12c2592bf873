import { z } from 'zod'
import { Instant } from './text.ts'

export const Site = z.object({
  url: z.string().describe('The base of links'),
  localOnly: z.boolean().describe('Links work only on the computer that runs the server'),
  mail: z.boolean(),
  signUp: z.enum(['open', 'invitation', 'closed']).describe('Who can make an account'),
  version: z.string(),
})

/** A time when no server ran. */
export const Outage = z.object({ from: Instant, until: Instant })
export type Outage = z.infer<typeof Outage>

export const Outages = z.object({ outages: z.array(Outage).describe('Oldest first') })

export const Health = z.object({ status: z.literal('ok') })
