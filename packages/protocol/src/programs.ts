import { z } from 'zod'
import { BOT_LEVELS, LIMITS } from './limits.ts'
import { User } from './users.ts'

const Entrant = z.object({
  user: User.optional().describe('A program'),
  level: z.enum(BOT_LEVELS).optional().describe('One of our bots, as the arena measured it'),
  rank: z.int().optional().describe(`Of a program with ${LIMITS.trialGames} trials`),
  games: z.int(),
  won: z.int(),
  rate: z
    .object({ value: z.number(), low: z.number(), high: z.number() })
    .describe('The share of games won, with its 95% interval'),
})
export type Entrant = z.infer<typeof Entrant>

export const Programs = z.object({
  ranked: z.array(Entrant).describe('With our three levels, the best first'),
  unranked: z.array(Entrant).describe('Those with too few trials, the most trials first'),
})
export type Programs = z.infer<typeof Programs>
