import { cardsNeeded, deckLasts, fullDeck, MAX_PLAYERS } from '@nobunaga/engine'
import { z } from 'zod'
import { RulesSchema } from './game.ts'
import { LIMITS, PACES } from './limits.ts'
import { MoveSeconds } from './table.ts'
import { Instant } from './text.ts'
import { User } from './users.ts'
import { Status } from './view.ts'

export const NewSeason = z
  .object({
    games: z.int().min(1).max(LIMITS.seasonGames).describe('For each member'),
    rules: RulesSchema.partial().strict().optional(),
    pace: z.enum(PACES).optional().describe('Default: `turns`'),
    moveSeconds: MoveSeconds.nullish().describe('For a turn, or under `rounds` for a round'),
  })
  .superRefine(
    ({ rules }, context) => {
      if (!rules?.cards || deckLasts(rules.cards, MAX_PLAYERS)) return
      const has = fullDeck(rules.cards, MAX_PLAYERS).length
      const needs = cardsNeeded(MAX_PLAYERS)
      const message = `make a deck of ${has} cards, and a season’s largest tables need ${needs}`
      context.addIssue({ code: 'custom', path: ['rules', 'cards'], message })
    },
    { when: ({ issues }) => issues.length === 0 },
  )
export type NewSeason = z.infer<typeof NewSeason>

export const Ranking = z.enum(['wins-played-margin', 'wins-margin'])
export type Ranking = z.infer<typeof Ranking>

export const Standing = z.object({
  user: User,
  place: z.int().describe('From 1. Equals share one. Whoever has not played has the last'),
  played: z.int().describe('Finished games that count'),
  wins: z.int(),
  margin: z.int().describe('The total of the points above Nobunaga'),
  standIn: z
    .int()
    .describe('Games that the stand-in mostly played. They count only under `wins-margin`'),
  out: z.literal(true).optional().describe('Sits the rest out, or has left the group'),
  awayUntil: Instant.optional().describe('Is dealt no table until then'),
})
export type Standing = z.infer<typeof Standing>

export const SeasonHeading = z.object({
  id: z.string(),
  number: z.int().describe('From 1, within the group'),
  status: z.enum(['playing', 'finished']),
  gamesEach: z.int(),
  startedAt: Instant,
  endedAt: Instant.optional(),
})
export type SeasonHeading = z.infer<typeof SeasonHeading>

export const Season = SeasonHeading.extend({
  endedEarly: z.literal(true).optional().describe('An admin ended it'),
  rules: RulesSchema.partial({ cards: true }).describe('Without `cards`, the standard table'),
  pace: z.enum(PACES),
  moveSeconds: z.int().nullable(),
  games: z
    .array(
      z.object({
        id: z.string(),
        status: Status,
        players: z.array(User).describe('The first leader first'),
      }),
    )
    .describe('Those begun, oldest first'),
  upcoming: z
    .array(z.array(z.string()).readonly())
    .readonly()
    .describe('The tables to come, as user ids. They change when someone goes away or drops out'),
  ranking: Ranking.describe('What decides a place. `wins-margin` if it ended under release 0.2.0'),
  standings: z.array(Standing).describe('Best first. Once it is finished, they never change'),
  champions: z.array(User).describe('Empty until the end, and if no one has played'),
})
export type Season = z.infer<typeof Season>

export const SeasonList = z.object({
  seasons: z.array(SeasonHeading).describe('Newest first'),
  next: z.string().nullable(),
  sittingOut: z
    .array(z.string())
    .describe('The members who are not in the running season, or else will not be in the next'),
})
export type SeasonList = z.infer<typeof SeasonList>

export const MySeason = SeasonHeading.extend({
  group: z.string(),
  players: z.int().describe('How many its standings have'),
  standing: Standing.pick({ place: true, played: true, wins: true })
    .nullable()
    .describe('One’s own, if one is in them'),
})
export type MySeason = z.infer<typeof MySeason>

export const MySeasons = z.object({ seasons: z.array(MySeason) })
