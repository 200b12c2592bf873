import { z } from 'zod'
import { GroupPreview } from './groups.ts'
import { Ranking, SeasonHeading, Standing } from './seasons.ts'
import { User } from './users.ts'
import { Status } from './view.ts'

const Shown = User.nullable().describe('`null` unless they have agreed to be shown')

export const PublicSeason = SeasonHeading.extend({
  group: GroupPreview,
  ranking: Ranking,
  standings: z.array(
    Standing.pick({ place: true, played: true, wins: true, margin: true }).extend({ user: Shown }),
  ),
  games: z
    .array(
      z.object({
        id: z.string().optional().describe('Only if all its players are shown'),
        status: Status,
        players: z.array(Shown),
      }),
    )
    .describe('Oldest first'),
  you: z.enum(['member', 'asked', 'declined']).nullable(),
})
export type PublicSeason = z.infer<typeof PublicSeason>

export const Publicity = z.object({
  seasons: z
    .array(
      SeasonHeading.pick({ id: true, number: true }).extend({
        entered: z.boolean().describe('One takes part in it'),
        shown: z.boolean().nullable().describe('One’s own name. `null` until one has answered'),
      }),
    )
    .describe('The public ones, newest first'),
  requests: z.array(User).describe('Those who ask to join, oldest first. Only for an admin'),
})
export type Publicity = z.infer<typeof Publicity>

export const Appearance = z.object({ shown: z.boolean() })
