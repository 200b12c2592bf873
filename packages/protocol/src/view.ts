import { z } from 'zod'
import { PORTRAITS } from './cast.ts'
import { SealedMoves, StandInUntil } from './choices.ts'
import { BoardSchema, MoveSchema, ResultSchema, RulesSchema, SeatSchema } from './game.ts'
import { BOT_LEVELS, LIMITS, PACES, SPEEDS } from './limits.ts'
import { Told } from './signals.ts'
import { Instant } from './text.ts'
import { User } from './users.ts'

export const Status = z.enum(['open', 'playing', 'finished', 'cancelled'])
export type Status = z.infer<typeof Status>

/** Three missed deadlines, handed over by the others, handed over by its player, erased, or on holiday. */
export const Away = z.enum(['missed', 'silent', 'own', 'erased', 'holiday'])
export type Away = z.infer<typeof Away>

const flag = (meaning: string): z.ZodOptional<z.ZodLiteral<true>> =>
  z.literal(true).optional().describe(meaning)

export const Occupant = z.object({
  name: z.string().describe('Distinct at this table, and from the game’s own words'),
  bot: z.enum(BOT_LEVELS).optional(),
  program: flag('The account is marked as a program'),
  portrait: z.enum(PORTRAITS).optional().describe('If the player has chosen one'),
  yours: flag('The viewer moves for this seat'),
  host: flag('May start an open table short-handed, clear its seats, or cancel it'),
  guest: flag('Shares another player’s device, or is a name in an import that nobody has taken'),
  chosen: SeatSchema.optional().describe(
    'At a fork’s open table: the seat that was chosen for them',
  ),
  willSit: SeatSchema.optional().describe('There, their seat as things stand, chosen or not'),
  erased: flag('The account is gone, and `name` is a placeholder'),
  keyed: flag('A second key to this seat works'),
  keyMoved: flag('A second key has moved for this seat'),
  keyMoves: z.array(z.int()).optional().describe('The numbers of those moves, from 1'),
  sealed: flag('Has sealed a list for this round, be it empty'),
  ...Told.shape,
  cancels: flag('Agrees to `cancelRequest`'),
  declines: flag('Has declined a request to cancel, whose maker has not chosen a move since'),
  dismissed: flag('Its player has gone, and cannot take the seat back from the stand-in'),
  away: Away.optional().describe('Why the stand-in plays this seat'),
  mostlyStandIn: flag('The game is finished, and the stand-in made most of this seat’s choices'),
  misses: z.int().optional().describe('Deadlines missed in a row'),
  silentSince: Instant.optional().describe(
    'Since when the table has waited for this player. A holiday puts it off to its end',
  ),
  awayUntil: Instant.optional().describe('The end of this player’s holiday'),
  waitsUntil: Instant.optional().describe('Until when the table waits for them on that holiday'),
  deadline: Instant.optional().describe('Under `rounds`: by when to seal, if not `roundDeadline`'),
})
export type Occupant = z.infer<typeof Occupant>

const Origin = z.object({
  game: z.string(),
  move: z.int(),
  line: z.array(MoveSchema).optional().describe('The other moves that were made from there first'),
})
export type Origin = z.infer<typeof Origin>

export const Source = Origin.extend({
  sameDeck: z.boolean(),
  takenBack: z.boolean().optional(),
  origin: Origin.optional().describe('After a takeback in a fork: where that fork was made from'),
})
export type Source = z.infer<typeof Source>

/** What one viewer may see of a game. A field that does not apply is left out, to keep pushes small. */
export const View = z.object({
  id: z.string(),
  version: z.int(),
  status: Status,
  you: SeatSchema.nullable(),
  byKey: flag('The viewer has `you` by a second key, which only moves, seals, signals and chats'),
  turn: SeatSchema.nullable(),
  moveCount: z.int(),
  legalMoves: z.array(MoveSchema).readonly(),
  candidates: SealedMoves.describe(
    'What the viewer may seal now. In a battle, also any attack without `after`',
  ),
  choices: SealedMoves.describe('The viewer’s own sealed list'),
  standIn: StandInUntil.optional().describe('For how long the viewer lets the stand-in pick'),
  result: ResultSchema.nullable(),
  title: z.string().optional(),
  group: z.string().optional().describe('The id of the group whose table this is'),
  season: z.string().optional().describe('The id of the season that dealt it'),
  seats: z.int(),
  players: z.array(Occupant).readonly().describe('In order of arrival until the seats are drawn'),
  held: z.array(z.string()).optional().describe('The names of those for whom a seat is held'),
  declined: z.array(z.string()).optional().describe('Of those who have declined one'),
  invitedBy: User.optional().describe('Only in the list of one’s invitations'),
  isRematch: flag('The first lead passes on in turn, and held seats go to whoever comes first'),
  rules: RulesSchema.partial({ cards: true }).describe('Without `cards`, the standard table'),
  moveSeconds: z.int().nullable(),
  pace: z.enum(PACES),
  waitingFor: z
    .array(SeatSchema)
    .readonly()
    .optional()
    .describe('Under `rounds`: the seats whose choice is awaited'),
  deadline: Instant.nullable().describe(
    'Of the seat to move. Under `rounds` it is the round’s, unless that turn has longer',
  ),
  roundDeadline: Instant.optional().describe('Under `rounds`: by when to seal'),
  firstLeader: SeatSchema.nullable(),
  board: BoardSchema.nullable(),
  invite: z
    .string()
    .optional()
    .describe('For seated players only, and not for those whom a table code seated'),
  listed: flag('Anyone may take a seat from the lobby'),
  matched: z
    .object({ speed: z.enum(SPEEDS), since: Instant.describe('When the table was opened') })
    .optional()
    .describe('Someone at this open table came by asking for a match'),
  cancelRequest: z
    .object({ version: z.int().describe('At which it was made'), until: Instant })
    .optional()
    .describe('A request to cancel. From `until` on, it and every agreement to it are void'),
  paused: flag('Every player is away'),
  hinted: flag('A hint was asked for'),
  unwitnessed: flag('A key has moved that one player alone approved, so the game may not count'),
  unrated: flag('A group’s game that moves no rating, as it began with fewer than two members'),
  imported: flag('Comes from a record, and takes no moves'),
  seatInvite: z
    .string()
    .optional()
    .describe('Lets others take their seats in a finished import. For its maker and those seated'),
  source: Source.optional().describe('The position that this game was forked from'),
  replacedBy: z
    .string()
    .optional()
    .describe('The fork in which a move of this game was taken back'),
  rung: z.int().optional().describe('Of the ladder'),
  trial: flag('Counts in the table of programs, and is played without help'),
  climbed: flag('This game has climbed its rung'),
  deal: z
    .object({ day: z.iso.date().optional(), game: z.string().optional(), seat: z.int() })
    .optional()
    .describe('What this game is an attempt at: a day’s deal, or that seat of a finished game'),
  rematch: z.string().optional().describe('The game that follows this one'),
  endedAt: Instant.optional(),
})
export type View = z.infer<typeof View>

export const GameList = z.object({ games: z.array(View), next: z.string().nullable() })
export type GameList = z.infer<typeof GameList>

export const MyGames = GameList.extend({
  waiting: z.int().describe('How many games wait for this player'),
  turns: z.array(z.string()).describe(`The ids of the first ${LIMITS.pageSize} of those`),
  unseen: z
    .array(z.string())
    .optional()
    .describe('The ids of this page’s finished games whose end the player has not seen'),
})
export type MyGames = z.infer<typeof MyGames>
