import { ORDER_ENDS } from '@nobunaga/engine'
import { z } from 'zod'
import { AttackMove, SeatSchema, TakeCard, TakeLeader, TakePair } from './game.ts'
import { LIMITS } from './limits.ts'

const OrderedMove = z.discriminatedUnion('type', [
  TakePair,
  TakeCard.extend({ upTo: z.int().min(0).optional() }),
  TakeLeader,
  AttackMove,
])

export const NewOrder = z.object({
  moves: z.array(OrderedMove).max(LIMITS.orderMoves).readonly(),
  until: z.enum(ORDER_ENDS),
  version: z.int().optional(),
  seat: SeatSchema.optional().describe('For a player with several seats. Default: `you`'),
})
export type NewOrder = z.infer<typeof NewOrder>

export const StandingOrder = z.object({
  moves: z.array(OrderedMove).readonly().describe('Empty where no order stands'),
  until: z.enum(ORDER_ENDS).nullable(),
})
export type StandingOrder = z.infer<typeof StandingOrder>
