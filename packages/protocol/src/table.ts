import { cardsNeeded, deckLasts, fullDeck, MAX_PLAYERS, MIN_PLAYERS } from '@nobunaga/engine'
import { z } from 'zod'
import { MoveSchema, RulesSchema, SeatSchema } from './game.ts'
import { Invited } from './invitations.ts'
import { BOT_LEVELS, MAX_MOVE_SECONDS, MIN_MOVE_SECONDS, PACES, SPEEDS } from './limits.ts'
import { Whole } from './route.ts'
import { Name, Page, storableText, Title } from './text.ts'

export const MoveSeconds = z.int().min(MIN_MOVE_SECONDS).max(MAX_MOVE_SECONDS)
export const BotLevelSchema = z.enum(BOT_LEVELS)

export const NewTable = z
  .object({
    seats: z.int().min(MIN_PLAYERS).max(MAX_PLAYERS),
    // Strict, as a misspelt option would otherwise start a different game.
    rules: RulesSchema.partial().strict().optional(),
    pace: z.enum(PACES).optional().describe('Default: `turns`'),
    moveSeconds: MoveSeconds.nullish().describe('For a turn, or under `rounds` for a round'),
    listed: z.boolean().optional(),
    title: Title.optional(),
    invited: Invited.optional(),
    group: storableText(100).optional().describe('The id of one of the creator’s groups'),
    bots: z.array(BotLevelSchema).optional().describe('Seated at once, after the creator'),
  })
  .superRefine(
    ({ seats, rules, bots = [], invited = [] }, context) => {
      const refuse = (path: string[], message: string): void =>
        context.addIssue({ code: 'custom', path, message })
      if (bots.length >= seats) refuse(['bots'], `must leave one of the ${seats} seats for you`)
      else if (bots.length + invited.length >= seats)
        refuse(['invited'], `must fit the ${seats} seats, beside you and the bots`)
      if (rules?.cards && !deckLasts(rules.cards, seats)) {
        const has = fullDeck(rules.cards, seats).length
        const needs = cardsNeeded(seats)
        refuse(
          ['rules', 'cards'],
          `make a deck of ${has} cards, and ${seats} players need ${needs}`,
        )
      }
    },
    { when: ({ issues }) => issues.length === 0 },
  )
export type NewTable = z.infer<typeof NewTable>

export const NewMatch = z.object({ speed: z.enum(SPEEDS) })
export const Join = z.object({ invite: storableText(200).optional() })
export const NewGuest = z.object({ name: Name })
export const NewBot = z.object({ level: BotLevelSchema })
export const HandOver = z.object({ seat: SeatSchema })

export const AsSeen = z.object({
  version: Whole.optional().describe('Refuses if the seats have changed since this version'),
})
export const CancelAsSeen = AsSeen.extend({
  request: Whole.optional().describe('Refuses unless the `cancelRequest` of this version stands'),
})
export type CancelAsSeen = z.infer<typeof CancelAsSeen>

export const NewMove = z.object({ version: z.int(), move: MoveSchema })

export const Seen = z.object({ moveCount: z.int().min(0) })

export const MyGamesQuery = Page.extend({ turn: z.literal('mine').optional() })

export const Hint = z.object({
  seat: SeatSchema.nullable(),
  exact: z.boolean(),
  moveCount: z.int().describe('The position that was judged'),
  moves: z.array(z.object({ move: MoveSchema, win: z.number(), margin: z.number() })),
})
export type Hint = z.infer<typeof Hint>
