import { DealResults, MyDeal, OthersChoices } from '../deals.ts'
import { RecordSchema, SeatSchema } from '../game.ts'
import { Ladder, NewRungGame, Rungs } from '../ladder.ts'
import { LIMITS } from '../limits.ts'
import { DueMistakes, GameMistakes, MyPerformance, NewRetry, Retry } from '../mistakes.ts'
import { NewFork, ReviewSchema } from '../review.ts'
import {
  NewAnswer,
  NewPuzzleResults,
  Puzzle,
  PuzzleAnswer,
  PuzzleDay,
  PuzzleIndex,
  PuzzleList,
  PuzzleResults,
  PuzzleSolvers,
} from '../puzzles.ts'
import { Join, NewMove } from '../table.ts'
import { Page } from '../text.ts'
import { View } from '../view.ts'
import { COMMAND, DONE, IDEMPOTENT, type RouteTable } from './shared.ts'

export const STUDY_ROUTES = {
  // Finished games
  'GET /sample': {
    summary: 'A finished game to try the review on',
    needs: 'nothing',
    reply: { 200: View },
  },
  'POST /imports': {
    summary: 'Import a record, in JSON or the text notation, sent as it is',
    description: `Of any content type. A bad one gets 400 \`bad-record\`, with its \`fault\` and \`place\`. ${IDEMPOTENT}`,
    needs: 'play',
    rate: 'import',
    bytes: LIMITS.recordBytes,
    body: RecordSchema,
    reply: { 201: View },
  },
  'PUT /games/:id/my-seat': {
    ...COMMAND,
    summary: 'Take one’s own seat in a finished import, or choose it at a fork’s open table',
    description:
      'For an import, `invite` is the view’s `seatInvite`. 409 `seat-taken` if another has the seat.',
    body: Join.extend({ seat: SeatSchema }),
  },
  'DELETE /games/:id/my-seat': { ...COMMAND, summary: 'Give one’s seat in an import back' },
  'POST /games/:id/forks': {
    summary: 'Open a table that goes on from a position of a finished or imported game',
    description: IDEMPOTENT,
    needs: 'play',
    rate: 'create',
    body: NewFork,
    reply: { 201: View },
  },
  'GET /games/:id/review': {
    summary: 'A finished game’s review, as far as it is judged. Asking has the rest judged',
    description:
      'Sockets that watch the game get the topic `analysis` as it goes on. 409 for an unfinished game, and 429 while the queue is full.',
    needs: 'nothing',
    reply: { 200: ReviewSchema },
  },
  'POST /games/:id/review': {
    summary: 'Have my game judged while it ends, so that its review opens at once',
    description:
      'Ask at the last market, and again at the end. 409 before that market. It does nothing while the queue is full.',
    needs: 'play',
    rate: 'think',
    reply: DONE,
  },

  // Alone against bots
  'GET /ladder': { summary: 'The ladder’s rungs', needs: 'nothing', reply: { 200: Rungs } },
  'GET /me/ladder': {
    summary: 'The ladder, and how far I am',
    needs: 'play',
    reply: { 200: Ladder },
  },
  'POST /me/ladder/games': {
    summary: 'Start a game on a rung that I have reached',
    description: IDEMPOTENT,
    needs: 'play',
    rate: 'create',
    body: NewRungGame,
    reply: { 201: View },
  },
  'POST /games/:id/takeback': {
    ...COMMAND,
    summary: 'Take my last move back, among bots. The reply is the fork that replaces this game',
    description: 'The old game is `cancelled`, with `replacedBy`. A repeat gets the same fork.',
    rate: 'create',
    body: NewMove.pick({ version: true }),
  },

  // Today's deal
  'POST /deals/:date/games': {
    summary: 'Begin my one game of a day’s deal, or get it again',
    description:
      '409 `not-today` unless it is that date somewhere. Until it is over everywhere, the game and all below it give 403 `deal-secret` to whoever else has not finished the deal.',
    needs: 'play',
    rate: 'create',
    reply: { 201: View },
  },
  'GET /deals/:date': {
    summary: 'How a day’s deal went, for me, my contacts and everyone',
    description: 'All but `mine` is empty until I have finished. Asking then has `strong` play it.',
    needs: 'play',
    reply: { 200: DealResults },
  },
  'GET /me/deal': {
    summary: 'How far I am with a day’s deal, and my streak',
    needs: 'play',
    query: PuzzleDay,
    reply: { 200: MyDeal },
  },
  'GET /games/:id/others': {
    summary: 'What the others chose, and how they ended, at each choice of a finished attempt',
    description: 'A challenge’s first game is among them. It is empty for a game without `deal`.',
    needs: 'nothing',
    reply: { 200: OthersChoices },
  },
  'POST /games/:id/challenges/:seat/games': {
    summary: 'Begin my one game in a finished game’s seat with the same cards, or get it again',
    description:
      'Bots keep their seats, and `normal` ones take those of people. It counts nowhere.',
    needs: 'play',
    rate: 'create',
    reply: { 201: View },
  },
  'GET /games/:id/challenges/:seat': {
    summary: 'How a challenge went, for me, my contacts and everyone',
    description: 'All but `mine` is empty until I have finished, unless the seat was mine.',
    needs: 'play',
    reply: { 200: DealResults },
  },

  // My mistakes
  'GET /games/:id/mistakes': {
    summary: 'My marked moves in a finished game, without their answers',
    description:
      'Asking has the game judged, if it has not been. The topic `mistakes` tells when it is `ready`.',
    needs: 'play',
    reply: { 200: GameMistakes },
  },
  'POST /games/:id/mistakes/:n/answers': {
    summary: 'Try my move `n` again',
    description: 'A miss brings it back the next day. A find counts if it is new or due.',
    needs: 'play',
    rate: 'retry',
    body: NewRetry,
    reply: { 200: Retry },
  },
  'GET /me/mistakes': {
    summary: 'The mistakes that I missed, and that are due again',
    description: '`date` is one’s own, and is taken as at most a day from UTC.',
    needs: 'play',
    query: PuzzleDay,
    reply: { 200: DueMistakes },
  },
  'GET /me/performance': {
    summary: 'My accuracy over my last games, and my costliest kind of mistake',
    description: 'Asking has the newest few of the `waiting` games judged.',
    needs: 'play',
    reply: { 200: MyPerformance },
  },

  // Puzzles
  'GET /puzzles': {
    summary: 'The puzzles for practice, easiest first',
    needs: 'nothing',
    query: Page,
    reply: { 200: PuzzleList },
  },
  'GET /puzzles/index': {
    summary: 'The puzzle of the day, and the level and theme of it and of those for practice',
    needs: 'nothing',
    query: PuzzleDay,
    reply: { 200: PuzzleIndex },
  },
  'GET /puzzles/:id': { summary: 'A puzzle', needs: 'nothing', reply: { 200: Puzzle } },
  'POST /puzzles/:id/answers': {
    summary: 'Answer a puzzle',
    needs: 'nothing',
    description: 'The first answer of someone who is signed in is kept.',
    rate: 'puzzle',
    body: NewAnswer,
    reply: { 200: PuzzleAnswer },
  },
  'GET /me/puzzles': {
    summary: 'How my puzzles went',
    needs: 'play',
    reply: { 200: PuzzleResults },
  },
  'POST /me/puzzles': {
    summary: 'Add results from before I signed in, or from while I was offline',
    description:
      'A result that I already have stays. One whose `date` is not its puzzle’s, or is too far off, counts for no day.',
    needs: 'play',
    rate: 'puzzle',
    body: NewPuzzleResults,
    reply: { 200: PuzzleResults },
  },
  'GET /groups/:id/puzzle': {
    summary: 'The members who have solved the puzzle of the day',
    needs: 'play',
    query: PuzzleDay,
    reply: { 200: PuzzleSolvers },
  },
} as const satisfies RouteTable
