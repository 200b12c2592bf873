import { z } from 'zod'
import { CardsSchema, RecordedMoveSchema } from './game.ts'
import type { Patch } from './patch.ts'
import { Problem } from './problem.ts'
import { Company, Studying } from './together.ts'
import { View } from './view.ts'

export const ClientMessage = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('watch'),
    game: z.string(),
    /** The number of moves that the client knows. The first push then adds the rest. */
    since: z.int().min(0).optional(),
    /** Where a view differs little from the one before, send only how. */
    patches: z.boolean().optional(),
    /** With `false` they stay empty, for a client that works them out itself. A battle has many. */
    candidates: z.boolean().optional(),
  }),
  z.object({ type: z.literal('unwatch'), game: z.string() }),
  z.object({ type: z.literal('follow'), topic: z.literal('lobby') }),
  z.object({ type: z.literal('unfollow'), topic: z.literal('lobby') }),
  Studying,
  z.object({ type: z.literal('unstudy') }),
  /** A browser cannot see the protocol's own pings, and needs this to notice a dead line. */
  z.object({ type: z.literal('ping') }),
])
export type ClientMessage = z.infer<typeof ClientMessage>

/** Splices into a record: `moves` from index `from`, and `cards` into its deck from `cardsFrom`. */
export const Added = z.object({
  from: z.int(),
  moves: z.array(RecordedMoveSchema).readonly(),
  cardsFrom: z.int(),
  cards: CardsSchema,
})
export type Added = z.infer<typeof Added>

/**
 * What a `changed` message says to fetch again. `notices` without a game are one's own, and `rest` is
 * the released name for one's availability.
 */
export type Topic =
  | {
      readonly topic:
        'home' | 'lobby' | 'me' | 'sign-ins' | 'puzzles' | 'mistakes' | 'rest' | 'notices'
      readonly game?: never
    }
  | {
      readonly topic: 'chat' | 'claims' | 'analysis' | 'notices' | 'note'
      readonly game: string
    }
  | { readonly topic: 'blocks' | 'reports'; readonly game?: never }
  | { readonly topic: 'group' | 'group-chat'; readonly group: string; readonly game?: never }

/** Published as any text, since a later release may add topics. */
const TopicName = z.string() as z.ZodType<Topic['topic']>

export const ServerMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('game'), view: View, added: Added.optional() }),
  z.object({
    type: z.literal('patch'),
    game: z.string(),
    patch: z.custom<Patch>(),
    /** For this viewer alone. It applies after `patch`. */
    own: z.custom<Patch>().optional(),
    added: Added.optional(),
  }),
  z.object({
    type: z.literal('changed'),
    topic: TopicName,
    game: z.string().optional(),
    group: z.string().optional(),
  }),
  z.object({
    type: z.literal('error'),
    code: Problem.shape.code,
    detail: z.string(),
    game: z.string().optional(),
  }),
  Company,
  z.object({ type: z.literal('pong') }),
])
export type ServerMessage = z.infer<typeof ServerMessage>
