import { RECORDED_CAUSES, type Campaign } from '@nobunaga/engine'
import { z } from 'zod'
import {
  CardsSchema,
  FactionSchema,
  MoveSchema,
  RecordedMoveSchema,
  ResultSchema,
  SeatSchema,
} from './game.ts'
import { LIMITS, PACES } from './limits.ts'
import { BotLevelSchema, MoveSeconds } from './table.ts'

const list = <T extends z.ZodType>(item: T): z.ZodReadonly<z.ZodArray<T>> =>
  z.array(item).readonly()
const figure = z.number()
const Contender = SeatSchema.or(z.literal('nobunaga'))

const Outlook = z.object({
  chances: list(figure).describe('Each seat’s chance to win'),
  nobunaga: figure.describe('The chance that no player wins'),
})

const Errors = list(figure).describe('The standard error of each of the `chances`')

const Doubt = z.object({
  error: figure.describe('The standard error of the change, or of a choice’s loss'),
  unsure: z.boolean().describe('It may be off by more than 10 points, at two standard errors'),
})

const Change = Doubt.extend({
  campaign: z.int() as z.ZodType<Campaign>,
  move: z.int(),
  subject: SeatSchema.describe('Whose chance it changed'),
  before: Outlook,
  after: Outlook,
  exact: z.boolean(),
})

const Reason = z.discriminatedUnion('type', [
  z.object({
    type: z.enum(['denies', 'scores']),
    who: Contender,
    faction: FactionSchema,
    value: z.enum(['first', 'second']),
    points: z.int(),
  }),
  z.object({ type: z.literal('passes-lead'), to: SeatSchema, insteadOf: SeatSchema }),
  z.object({ type: z.literal('keeps-from-plan'), faction: FactionSchema }),
])

export const Difference = z
  .object({
    who: Contender,
    faction: FactionSchema,
    value: z.enum(['first', 'second']),
    points: z.int(),
    instead: figure.describe('The share of playouts in which it is scored after `instead`'),
    played: figure.describe('The same after the move played'),
    through: z.enum(['lead', 'tie', 'cards', 'plan']).describe('What decides it'),
    later: z
      .boolean()
      .optional()
      .describe('It is decided in the second battle, and the move was made in the first campaign'),
  })
  .describe('A score that one of the two moves makes likelier')

export const Sequels = z
  .object({ instead: list(MoveSchema), played: list(MoveSchema) })
  .describe('The likeliest moves until a card is turned up, from each of the two moves on')

const Line = z.object({
  moves: list(RecordedMoveSchema),
  result: ResultSchema,
})

export const ChoiceSwing = Change.extend({
  type: z.literal('choice'),
  seat: SeatSchema,
  played: MoveSchema,
  cause: z.enum(RECORDED_CAUSES).nullable(),
  instead: MoveSchema.describe('A move that the judge expected'),
  reasons: list(Reason).describe('What `instead` would certainly have done'),
  differences: list(Difference).describe('The weightiest first. Empty if none was found'),
  line: Line.nullable().describe(
    'In the exact part: best play from `instead`, if the subject wins',
  ),
  sequels: Sequels.optional(),
})

const Swing = z.discriminatedUnion('type', [
  ChoiceSwing,
  Change.extend({
    type: z.literal('cards'),
    round: z.int(),
    market: CardsSchema,
    planned: FactionSchema.nullable(),
  }),
])

export const Choice = Doubt.extend({
  move: z.int().describe('From 1'),
  seat: SeatSchema,
  played: MoveSchema,
  cause: z.enum(RECORDED_CAUSES).nullable(),
  exact: z.boolean(),
  alternatives: list(
    Outlook.extend({
      move: MoveSchema,
      win: figure,
      margin: figure,
      error: figure.describe('The standard error of `win`'),
      errors: Errors,
      played: z.boolean(),
      effect: Outlook,
    }),
  ).describe('Every legal move, best first'),
  loss: figure,
  mark: z.enum(['mistake', 'blunder']).nullable(),
  inherited: z.boolean().describe('It came before a fork, so it is nobody’s, and has no mark'),
  swings: list(ChoiceSwing).describe('One for each seat whose chance changed by 5 points or more'),
})
export type Choice = z.infer<typeof Choice>

const Defeat = z.object({
  seat: SeatSchema,
  blame: SeatSchema.or(z.literal('cards')).nullable().describe('The largest loss in the split'),
  swing: Swing.nullable().describe('The largest fall of that part. Of one’s own, a marked one'),
  decisive: z.boolean().describe('That fall left the chance under 5% for good'),
  rebound: z.object({ n: z.int(), chance: figure }).nullable().describe('The peak after it'),
  hopelessFrom: z.int(),
  beatenBy: Contender,
  behind: z.int(),
})

const Split = z
  .object({
    seat: SeatSchema,
    start: figure.describe('After the deal, or in a fork after the inherited moves'),
    cards: figure,
    own: figure,
    orders: figure,
    others: list(figure),
    noise: figure,
    end: figure,
  })
  .describe('`start` and the parts add up to `end`')

/** The bots' `Review`, whose type says more of each fact. */
export const ReviewSchema = z.object({
  judge: z.int().describe('The version of the judge'),
  judged: z.int().describe('How many of the `total` positions have been judged'),
  total: z.int(),
  complete: z.boolean(),
  inherited: z.int().describe('How many moves a fork took over from another game'),
  result: ResultSchema.nullable(),
  graph: list(Outlook.extend({ n: z.int(), errors: Errors, exact: z.boolean() })),
  choices: list(Choice),
  turningPoints: list(Swing),
  defeats: list(Defeat).describe('Empty until the review is complete'),
  splits: list(Split).describe('Empty until the review is complete'),
})

export const NewFork = z.object({
  move: z.int().min(0).describe('The game goes on from the position after this many moves'),
  line: z
    .array(MoveSchema)
    .max(LIMITS.lineMoves)
    .optional()
    .describe('Other moves to make from there first'),
  seat: SeatSchema.optional().describe('One’s own seat. Default: the seat to move'),
  sameDeck: z.boolean().optional().describe('Keeps the order of the undrawn cards'),
  bots: z.array(BotLevelSchema).optional().describe('Seated at once. Other seats are for friends'),
  pace: z.enum(PACES).optional(),
  moveSeconds: MoveSeconds.nullish(),
})
export type NewFork = z.infer<typeof NewFork>
