import { FACTIONS } from '@nobunaga/engine'
import { z } from 'zod'
import { SealedMoves } from './choices.ts'
import { FactionSchema, SeatSchema } from './game.ts'
import { SAYS } from './limits.ts'

export const Signal = z.object({
  faction: FactionSchema,
  say: z.enum(SAYS).describe('“I want this”, “Leave this for him” or “Keep this from him”'),
})
export type Signal = z.infer<typeof Signal>

export const NewSignals = z.object({
  version: z.int(),
  signals: z
    .array(Signal)
    .max(FACTIONS.length * SAYS.length)
    .readonly(),
})
export type NewSignals = z.infer<typeof NewSignals>

/** What one seat tells the table in a round. */
export const Told = z.object({
  signals: z.array(Signal).readonly().optional().describe('For this round. They bind no one'),
  shownChoices: SealedMoves.optional().describe('The sealed list, if its player shows it'),
})
export type Told = z.infer<typeof Told>

export const PastSignals = z.object({
  moves: z.array(
    z.object({
      move: z.int().describe('From 1'),
      players: z
        .array(Told.extend({ seat: SeatSchema }))
        .readonly()
        .describe('Those who had told the table something when it was made'),
    }),
  ),
})
export type PastSignals = z.infer<typeof PastSignals>
