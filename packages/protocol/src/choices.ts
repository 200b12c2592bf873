import { BATTLE_CASES, FACTIONS } from '@nobunaga/engine'
import { z } from 'zod'
import { AttackMove, FactionSchema, TakeCard, TakeLeader, TakePair } from './game.ts'

const After = z.array(FactionSchema).max(FACTIONS.length).readonly()

export const SealedMoveSchema = z.discriminatedUnion('type', [
  TakePair,
  TakeCard,
  TakeLeader,
  AttackMove.extend({
    after: After.optional().describe(
      'It fits only after these attacks of this battle, in this order. Without it, wherever it is legal',
    ),
  }),
])

export const SealedMoves = z.array(SealedMoveSchema).readonly()

export const StandInUntil = z.enum(['round', 'battle'])
export type StandInUntil = z.infer<typeof StandInUntil>

export const NewChoices = z.object({
  version: z.int(),
  moves: z
    .array(SealedMoveSchema)
    .max(2 * BATTLE_CASES * FACTIONS.length)
    .readonly()
    .describe('Best first. Where none fits, the turn is yours'),
  standIn: StandInUntil.optional().describe(
    'Where none fits, the stand-in picks: in this round, or until the battle',
  ),
  unlessChosen: z
    .boolean()
    .optional()
    .describe('Seal only if the seat has not sealed, withdrawn or moved by hand since `version`'),
})
export type NewChoices = z.infer<typeof NewChoices>

export const PlayedLists = z.object({
  lists: z.array(
    z.object({
      move: z.int().describe('The move that it played, from 1'),
      sealedAfter: z.int().describe('How many moves had been made when it was sealed'),
      moves: SealedMoves,
    }),
  ),
})
export type PlayedLists = z.infer<typeof PlayedLists>
