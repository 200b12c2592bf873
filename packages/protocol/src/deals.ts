import { z } from 'zod'
import { MoveSchema } from './game.ts'
import { View } from './view.ts'

const Margin = z.int().describe('The player’s points above Nobunaga')

export const OwnAttempt = z.object({
  game: z.string(),
  status: View.shape.status,
  margin: Margin.nullable(),
  compared: z.boolean().describe('It is finished, and for a day’s deal in time'),
})
export type OwnAttempt = z.infer<typeof OwnAttempt>

export const DealResults = z.object({
  mine: OwnAttempt.nullable(),
  results: z
    .array(
      z.object({
        user: z.object({ id: z.string(), name: z.string() }),
        margin: Margin,
        game: z.string(),
      }),
    )
    .describe('Mine, and those of my contacts, best first'),
  spread: z
    .array(z.object({ margin: Margin, players: z.int() }))
    .describe('Of everyone, lowest first'),
  strong: Margin.nullable().describe('Of the `strong` bot in that seat, once it has played'),
})
export type DealResults = z.infer<typeof DealResults>

export const MyDeal = z.object({
  mine: OwnAttempt.nullable(),
  streak: z.int().describe('The days in a row, up to that one or the one before, finished in time'),
})
export type MyDeal = z.infer<typeof MyDeal>

export const OthersChoices = z.object({
  choices: z.array(
    z.object({
      number: z.int().describe('Of a move that the deal’s seat chose, from 1'),
      others: z
        .array(
          z.object({
            move: MoveSchema,
            players: z.int(),
            margin: z.number().describe('Their mean, at the end'),
            ahead: z.int().describe('How many of them ended above Nobunaga'),
          }),
        )
        .describe('What the others chose who came there by the same moves, commonest first'),
    }),
  ),
})
export type OthersChoices = z.infer<typeof OthersChoices>
