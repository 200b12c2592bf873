import {
  byFaction,
  CARD_LIMITS,
  RECORDED_CAUSES,
  FACTIONS,
  MAX_PLAYERS,
  OPTIONS,
  PHASES,
  RECORD_FORMAT,
  RECORD_VERSION,
  type Option,
  type Options,
} from '@nobunaga/engine'
import { z } from 'zod'
import { Instant } from './text.ts'

export const FactionSchema = z.enum(FACTIONS)
export const CardsSchema = z.array(FactionSchema).readonly()
export const SeatSchema = z
  .int()
  .min(0)
  .max(MAX_PLAYERS - 1)

export const TakePair = z.object({ type: z.literal('take-pair'), column: z.int().min(0) })
export const TakeCard = z.object({ type: z.literal('take-card'), faction: FactionSchema })
export const TakeLeader = z.object({ type: z.literal('take-leader') })
export const AttackMove = z.object({ type: z.literal('attack'), faction: FactionSchema })
export const MoveSchema = z.discriminatedUnion('type', [TakePair, TakeCard, TakeLeader, AttackMove])

export const RecordedMoveSchema = MoveSchema.and(
  z.object({
    seat: SeatSchema,
    at: Instant.optional(),
    cause: z.enum(RECORDED_CAUSES).optional(),
    sealed: z.literal(true).optional().describe('The order was a list sealed for this round'),
    standIn: z.literal(true).optional().describe('The order was that the stand-in should pick'),
  }),
)

const value = z.int().min(CARD_LIMITS.minValue).max(CARD_LIMITS.maxValue)
const count = z.int().min(CARD_LIMITS.minCount).max(CARD_LIMITS.maxCount)
export const CardTableSchema = z.strictObject(
  byFaction(() => z.object({ count, first: value, second: value })),
)

const options = Object.fromEntries(
  Object.entries<Option>(OPTIONS).map(([name, option]): [string, z.ZodType] => [
    name,
    'max' in option ? z.int().min(option.min).max(option.max) : z.enum(option),
  ]),
) as { [Name in keyof Options]: z.ZodType<Options[Name], Options[Name]> }

export const RulesSchema = z.object({ ...options, cards: CardTableSchema })

export const ResultSchema = z.object({
  scores: z.array(z.int()).readonly(),
  nobunaga: z.int(),
  winners: z.array(SeatSchema).readonly(),
})

export const BoardSchema = z.object({
  phase: z.enum(PHASES),
  campaign: z.literal([1, 2]),
  round: z.int(),
  rounds: z.int(),
  leader: SeatSchema,
  leaderCardInMarket: z.boolean(),
  columns: z.array(CardsSchema.nullable()).readonly(),
  market: CardsSchema,
  players: z
    .array(
      z.object({
        hand: CardsSchema.optional(),
        handSize: z.int(),
        scored: CardsSchema,
        score: z.int(),
      }),
    )
    .readonly(),
  nobunaga: z.object({
    plan: CardsSchema,
    reserve: CardsSchema,
    scored: CardsSchema,
    score: z.int(),
  }),
})

export const RecordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.literal(RECORD_VERSION),
  players: z.array(z.object({ name: z.string() })).readonly(),
  rules: RulesSchema.partial(),
  firstLeader: SeatSchema,
  deck: CardsSchema,
  moves: z.array(RecordedMoveSchema).readonly(),
})
