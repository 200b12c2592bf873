import { z } from 'zod'
import { CardTableSchema } from './game.ts'

export const CardValues = z.object({
  cards: CardTableSchema.describe('As printed in the player’s own box'),
  used: z.boolean().describe('The app fills them in at the tables that the player opens'),
})
export type CardValues = z.infer<typeof CardValues>

export const MyCardValues = z.object({ values: CardValues.nullable() })
