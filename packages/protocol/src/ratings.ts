import { z } from 'zod'
import { Instant } from './text.ts'

export const Rating = z.object({
  rating: z
    .int()
    .describe(
      'Within the group: by finishing order under `top-general`, and else by wins over Nobunaga. Everyone starts at 1500',
    ),
  deviation: z.int().describe('The rating’s standard deviation'),
  provisional: z.boolean().describe('Too few games lie behind the rating to trust it'),
})
export type Rating = z.infer<typeof Rating>

export const RatingHistory = z.object({
  games: z.int().describe('How many games were rated'),
  ratings: z
    .array(Rating.extend({ game: z.string(), at: Instant }))
    .describe('After each of the latest games, oldest first'),
})
export type RatingHistory = z.infer<typeof RatingHistory>

export const HeadToHeadQuery = z.object({
  with: z.guid().optional().describe('The id of the other member. Default: one’s own'),
})

export const HeadToHead = z.object({
  games: z.int(),
  asRivals: z
    .int()
    .describe('Games under `top-general`. `ahead`, `behind` and `lead` cover only these'),
  ahead: z.int().describe('Games that ended with more points than the other player'),
  behind: z.int(),
  won: z.int(),
  otherWon: z.int().describe('Both can win one game'),
  bothWon: z.int(),
  lead: z.number().nullable().describe('The mean of the points above the other player'),
})
export type HeadToHead = z.infer<typeof HeadToHead>
