import { z } from 'zod'
import {
  Chat,
  ChatMark,
  ChatQuery,
  Message,
  NewMessage,
  NewNote,
  Note,
  UnreadChats,
} from './chat.ts'
import { NewChoices, PlayedLists } from './choices.ts'
import { Claim, ClaimList, NewClaim } from './claims.ts'
import { RecordSchema, SeatSchema } from './game.ts'
import {
  GroupBest,
  Group,
  GroupGamesQuery,
  GroupInvite,
  GroupPreview,
  GroupWebhook,
  MyGroups,
  NewGroup,
  NewRole,
} from './groups.ts'
import { Fellows, History, HistoryQuery } from './history.ts'
import {
  Blocks,
  Contacts,
  ContactsQuery,
  NewInvitations,
  OwnInvitation,
  RematchQuery,
} from './invitations.ts'
import { Ladder, NewRungGame, Rungs } from './ladder.ts'
import { LIMITS } from './limits.ts'
import {
  Channel,
  MailOwner,
  MailToken,
  MyNotices,
  NewEmail,
  NewPush,
  NewWebhook,
  NoticeChoices,
  TableNotices,
} from './notices.ts'
import { NewOrder, StandingOrder } from './orders.ts'
import { MyHoliday, MyQuietHours, NewHoliday, QuietHours } from './rest.ts'
import { HeadToHead, HeadToHeadQuery, RatingHistory } from './ratings.ts'
import { DueMistakes, GameMistakes, MyPerformance, NewRetry, Retry } from './mistakes.ts'
import { NewFork, ReviewSchema } from './review.ts'
import { NewAnswer, Puzzle, PuzzleAnswer, PuzzleDay, PuzzleIndex } from './puzzles.ts'
import { PuzzleList, PuzzleResults, PuzzleSolvers } from './puzzles.ts'
import { Whole, type ParamsIn, type Route } from './route.ts'
import { NewSeason, Season, SeasonList } from './seasons.ts'
import {
  CarryLink,
  LinkOwner,
  LinkSecret,
  NewToken,
  Recovery,
  RecoveryLink,
  SignInList,
  Token,
} from './sign-ins.ts'
import { Health, Outages, Site } from './site.ts'
import {
  AsSeen,
  CancelAsSeen,
  HandOver,
  Hint,
  Join,
  MyGamesQuery,
  NewBot,
  NewGuest,
  NewMove,
  NewTable,
  Seen,
} from './table.ts'
import { Page } from './text.ts'
import { Me, NewUser, SignedIn } from './users.ts'
import { GameList, MyGames, View } from './view.ts'

const DONE = { 204: z.undefined().describe('Done') }
/** A player's command to a game, which replies with its view. */
const COMMAND = { needs: 'play', reply: { 200: View } } as const
const IDEMPOTENT = 'Sent again with the same `Idempotency-Key` header, it is carried out only once.'

/** Every route below `/api`. The server registers from it, and the app takes its types from it. */
export const ROUTES = {
  // The server
  'GET /health': {
    summary: 'Whether the server can serve',
    needs: 'nothing',
    reply: { 200: Health },
  },
  'GET /site': { summary: 'About this server', needs: 'nothing', reply: { 200: Site } },
  'GET /outages': {
    summary: 'The latest times when no server ran, which do not count as silence',
    needs: 'play',
    reply: { 200: Outages },
  },
  'GET /openapi.json': { summary: 'This document', needs: 'nothing' },
  'GET /socket': {
    summary: 'The WebSocket, which pushes the views of watched games',
    needs: 'nothing',
    reply: { 101: z.undefined() },
  },

  // Accounts
  'POST /users': {
    summary: 'Make an account',
    needs: 'nothing',
    description: IDEMPOTENT,
    rate: 'sign-up',
    body: NewUser,
    reply: { 201: SignedIn },
  },
  'GET /me': { summary: 'Who is signed in', needs: 'nothing', reply: { 200: Me } },
  'PATCH /me': {
    summary: 'Rename oneself',
    needs: 'account',
    rate: 'rename',
    body: NewUser,
    reply: { 200: Me },
  },
  'DELETE /me': { summary: 'Erase one’s account', needs: 'account', reply: DONE },
  'GET /me/export': { summary: 'All of one’s data, as a file', needs: 'account', rate: 'export' },
  'POST /sign-ins/preview': {
    summary: 'Whose a sign-in link or code is, without spending it',
    needs: 'nothing',
    body: LinkSecret,
    reply: { 200: LinkOwner },
  },
  'POST /sign-ins': {
    summary: 'Sign in by a link or code',
    needs: 'nothing',
    description: IDEMPOTENT,
    body: LinkSecret,
    reply: { 201: SignedIn },
  },
  'POST /me/sign-in-link': {
    summary: 'Make a link and a code for another device, in place of the last',
    needs: 'account',
    reply: { 201: CarryLink },
  },
  'GET /me/recovery-link': {
    summary: 'When the recovery link was made',
    needs: 'account',
    reply: { 200: Recovery },
  },
  'POST /me/recovery-link': {
    summary: 'Make a recovery link, in place of the last',
    needs: 'account',
    reply: { 201: RecoveryLink },
  },
  'DELETE /me/recovery-link': {
    summary: 'Do without a recovery link',
    needs: 'account',
    reply: DONE,
  },
  'GET /me/sign-ins': {
    summary: 'One’s sign-ins and tokens',
    needs: 'account',
    reply: { 200: SignInList },
  },
  'DELETE /me/sign-ins/:id': {
    summary: 'End a sign-in or token, and close its sockets',
    needs: 'account',
    description: '`id` is a sign-in’s id, `current`, or `others` for all but the current.',
    reply: DONE,
  },
  'POST /me/tokens': {
    summary: 'Make a token for a program',
    description: IDEMPOTENT,
    needs: 'account',
    rate: 'create',
    body: NewToken,
    reply: { 201: Token },
  },

  // Tables, and who sits at them
  'POST /games': {
    summary: 'Open a table',
    description: IDEMPOTENT,
    needs: 'play',
    rate: 'create',
    body: NewTable,
    reply: { 201: View },
  },
  'POST /games/:id/join': { ...COMMAND, summary: 'Take a seat', body: Join.nullish() },
  'POST /games/:id/seats': {
    ...COMMAND,
    summary: 'Seat someone at the same device',
    description: IDEMPOTENT,
    body: NewGuest,
  },
  'POST /games/:id/bots': {
    ...COMMAND,
    summary: 'Seat a bot',
    description: IDEMPOTENT,
    body: NewBot,
  },
  'DELETE /games/:id/seats/:seat': {
    ...COMMAND,
    summary: 'Clear a seat of an open table',
    query: AsSeen,
  },
  'POST /games/:id/start': { ...COMMAND, summary: 'Start short-handed', query: AsSeen },
  'PUT /games/:id/listing': { ...COMMAND, summary: 'List an open table in the lobby' },
  'DELETE /games/:id/listing': { ...COMMAND, summary: 'Take an open table off the lobby' },
  'POST /games/:id/cancel': {
    ...COMMAND,
    summary: 'Ask or agree to cancel. Its host or its group’s admin cancels an open table.',
    query: CancelAsSeen,
  },
  'DELETE /games/:id/cancel': {
    ...COMMAND,
    summary: 'Take back one’s agreement to cancel, or else decline the request',
    query: CancelAsSeen,
  },
  'POST /games/:id/stand-in': {
    ...COMMAND,
    summary: 'Hand a seat to the stand-in',
    query: AsSeen,
    body: HandOver,
  },
  'POST /games/:id/return': { ...COMMAND, summary: 'Take one’s seat back' },
  'POST /games/:id/rematch': {
    ...COMMAND,
    summary: 'Sit down for a rematch, which invites the others. The reply is the new game',
    rate: 'create',
    query: RematchQuery,
  },

  // Invitations
  'GET /me/contacts': {
    summary: 'The people whom one may invite',
    needs: 'play',
    query: ContactsQuery,
    reply: { 200: Contacts },
  },
  'POST /games/:id/invitations': {
    ...COMMAND,
    summary: 'Invite people, and hold a seat for each',
    rate: 'create',
    body: NewInvitations,
  },
  'DELETE /games/:id/invitations/:n': {
    ...COMMAND,
    summary: 'Free a held seat, by its place in `held`',
    query: AsSeen,
  },
  'GET /me/invitations': {
    summary: 'The tables that hold a seat for one, newest first. Joining accepts',
    needs: 'play',
    query: Page,
    reply: { 200: GameList },
  },
  'GET /games/:id/invitation': {
    summary: 'Who has invited one to this table',
    needs: 'play',
    reply: { 200: OwnInvitation },
  },
  'DELETE /games/:id/invitation': { ...COMMAND, summary: 'Decline one’s invitation' },
  'GET /me/blocks': {
    summary: 'The people one has blocked',
    needs: 'account',
    reply: { 200: Blocks },
  },
  'PUT /me/blocks/:player': {
    summary: 'Get no invitations from a player, who is not told',
    needs: 'account',
    reply: { 200: Blocks },
  },
  'DELETE /me/blocks/:player': {
    summary: 'Unblock a player',
    needs: 'account',
    reply: { 200: Blocks },
  },

  // Play
  'GET /games/:id': { summary: 'Look at a game', needs: 'nothing', reply: { 200: View } },
  'POST /games/:id/moves': {
    summary: 'Move',
    needs: 'play',
    description: 'With `Prefer: return=minimal`, the reply is 204 in place of the view.',
    body: NewMove,
    reply: { 200: View, ...DONE },
  },
  'GET /games/:id/positions/:n': {
    summary: 'The view after n moves',
    needs: 'nothing',
    reply: { 200: View },
  },
  'GET /games/:id/record': {
    summary: 'The record',
    needs: 'nothing',
    description: 'With `format=text`, the reply is `text/plain`, in the notation for people.',
    query: z.object({ format: z.enum(['json', 'text']).default('json') }),
    reply: { 200: RecordSchema },
  },
  'PUT /games/:id/choices': { ...COMMAND, summary: 'Seal a list for this round', body: NewChoices },
  'DELETE /games/:id/choices': { ...COMMAND, summary: 'Withdraw one’s sealed list' },
  'GET /games/:id/choices': {
    summary: 'The lists from which one’s sealed moves were played',
    needs: 'play',
    reply: { 200: PlayedLists },
  },
  'PUT /games/:id/orders': {
    summary: 'Give, change or withdraw an order',
    needs: 'play',
    body: NewOrder,
    reply: { 200: StandingOrder },
  },
  'GET /games/:id/orders': {
    summary: 'One’s own order',
    needs: 'play',
    query: z.object({ seat: Whole.optional() }),
    reply: { 200: StandingOrder },
  },
  'POST /games/:id/hints': {
    summary: 'Judge one’s choices, as the only person at a table. Marks the game as hinted',
    needs: 'play',
    rate: 'think',
    reply: { 200: Hint },
  },
  'GET /games/:id/seen': {
    summary: 'How many moves one has seen',
    needs: 'play',
    reply: { 200: Seen },
  },
  'PUT /games/:id/seen': { summary: 'Mark moves as seen', needs: 'play', body: Seen, reply: DONE },

  // Lists
  'GET /me/games': {
    summary: 'One’s games: those that wait for one, those under way, then the finished',
    needs: 'play',
    query: MyGamesQuery,
    reply: { 200: MyGames },
  },
  'GET /me/removals': {
    summary: 'The latest unfinished tables from which the host has removed one',
    needs: 'play',
    reply: { 200: GameList.pick({ games: true }) },
  },
  'GET /lobby': {
    summary: 'Listed open tables',
    needs: 'nothing',
    query: Page,
    reply: { 200: GameList },
  },
  'GET /me/history': {
    summary: 'One’s finished games, newest first, and one’s record against Nobunaga',
    needs: 'play',
    query: HistoryQuery,
    reply: { 200: History },
  },
  'GET /me/imports': {
    summary: 'The games that one has imported, newest first',
    needs: 'play',
    query: Page,
    reply: { 200: GameList },
  },
  'GET /me/fellows': {
    summary: 'The people one has played with most, lately',
    needs: 'play',
    reply: { 200: Fellows },
  },

  // Groups
  'POST /groups': {
    summary: 'Form a group, as its admin',
    description: IDEMPOTENT,
    needs: 'play',
    rate: 'create',
    body: NewGroup,
    reply: { 201: Group },
  },
  'POST /groups/:id/preview': {
    summary: 'Which group an invite leads to, without joining it',
    needs: 'nothing',
    body: GroupInvite,
    reply: { 200: GroupPreview },
  },
  'POST /groups/:id/join': {
    summary: 'Join a group',
    needs: 'play',
    rate: 'create',
    body: GroupInvite,
    reply: { 200: Group },
  },
  'GET /groups/:id': { summary: 'A group and its members', needs: 'play', reply: { 200: Group } },
  'GET /groups/:id/best': {
    summary: 'The highest head start at which everyone at one of a group’s tables has won',
    needs: 'play',
    reply: { 200: GroupBest },
  },
  'PATCH /groups/:id': {
    summary: 'Rename a group',
    needs: 'account',
    body: NewGroup,
    reply: { 200: Group },
  },
  'POST /groups/:id/invite': {
    summary: 'Replace a group’s invite',
    needs: 'account',
    reply: { 200: Group },
  },
  'PATCH /groups/:id/members/:member': {
    summary: 'Give or take the role of admin',
    needs: 'account',
    body: NewRole,
    reply: { 200: Group },
  },
  'DELETE /groups/:id/members/:member': {
    summary: 'Leave a group, or as an admin remove a member, which replaces the invite',
    needs: 'account',
    reply: DONE,
  },
  'GET /me/groups': { summary: 'One’s groups', needs: 'play', reply: { 200: MyGroups } },
  'GET /groups/:id/games': {
    summary: 'A group’s games, newest first',
    needs: 'play',
    query: GroupGamesQuery,
    reply: { 200: GameList },
  },
  'POST /groups/:id/chat': {
    summary: 'Say something to a group',
    description: IDEMPOTENT,
    needs: 'play',
    rate: 'chat',
    body: NewMessage.pick({ text: true }),
    reply: { 201: Message },
  },
  'GET /groups/:id/chat': {
    summary: 'A group’s latest messages',
    needs: 'play',
    query: ChatQuery,
    reply: { 200: Chat },
  },
  'PUT /groups/:id/chat/read': {
    summary: 'Mark a group’s messages as read',
    needs: 'play',
    body: ChatMark,
    reply: DONE,
  },
  'GET /groups/:id/webhook': {
    summary: 'A group’s webhook',
    needs: 'play',
    reply: { 200: GroupWebhook },
  },
  'PUT /groups/:id/webhook': {
    summary: 'Set the webhook for all of a group’s tables',
    needs: 'account',
    body: NewWebhook,
    reply: { 200: Channel },
  },
  'POST /groups/:id/webhook/test': {
    summary: 'Test a group’s webhook',
    needs: 'account',
    rate: 'send',
    reply: { 200: Channel },
  },
  'DELETE /groups/:id/webhook': {
    summary: 'Remove a group’s webhook',
    needs: 'account',
    reply: DONE,
  },

  // Getting a seat back
  'POST /games/:id/claims': {
    summary: 'Ask for a second key to a seat of a running game',
    needs: 'play',
    rate: 'create',
    query: AsSeen,
    body: NewClaim,
    reply: { 201: Claim },
  },
  'GET /games/:id/claims': {
    summary: 'The claims and keys at a table, or one’s own',
    needs: 'play',
    reply: { 200: ClaimList },
  },
  'GET /me/claims': {
    summary: 'The claims and keys in one’s running games, and one’s own',
    needs: 'play',
    reply: { 200: ClaimList },
  },
  'POST /games/:id/claims/:claim/approval': {
    ...COMMAND,
    summary: 'Approve a claim. Enough approvals give a key, which may have to wait',
  },
  'DELETE /games/:id/claims/:claim': {
    summary: 'Decline a claim or withdraw one’s own, and end its key',
    needs: 'play',
    reply: DONE,
  },

  // Chat and notes
  'POST /games/:id/chat': {
    summary: 'Say something',
    description: IDEMPOTENT,
    needs: 'play',
    rate: 'chat',
    body: NewMessage,
    reply: { 201: Message },
  },
  'GET /games/:id/chat': {
    summary: 'The latest messages',
    needs: 'play',
    query: ChatQuery,
    reply: { 200: Chat },
  },
  'PUT /games/:id/chat/read': {
    summary: 'Mark messages as read',
    needs: 'play',
    body: ChatMark,
    reply: DONE,
  },
  'GET /me/unread': {
    summary: 'One’s games and groups that have unread messages',
    needs: 'play',
    reply: { 200: UnreadChats },
  },
  'GET /games/:id/note': {
    summary: 'One’s private note on a game',
    needs: 'play',
    reply: { 200: Note },
  },
  'PUT /games/:id/note': {
    summary: 'Replace one’s private note',
    needs: 'play',
    body: NewNote,
    reply: { 200: Note },
  },

  // Finished games
  'GET /sample': {
    summary: 'A finished game to try the review on',
    needs: 'nothing',
    reply: { 200: View },
  },
  'POST /imports': {
    summary: 'Import a record, in JSON or the text notation, sent as it is',
    description: IDEMPOTENT,
    needs: 'play',
    rate: 'import',
    bytes: LIMITS.recordBytes,
    body: RecordSchema,
    reply: { 201: View },
  },
  'PUT /games/:id/my-seat': {
    ...COMMAND,
    summary: 'Take one’s own seat in a finished import, or choose it at a fork’s open table',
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
    needs: 'nothing',
    reply: { 200: ReviewSchema },
  },

  // Sleep and holidays
  'GET /me/away': { summary: 'One’s holiday', needs: 'play', reply: { 200: MyHoliday } },
  'PUT /me/away': {
    summary: 'Be away from all one’s games until an instant',
    needs: 'play',
    rate: 'rest',
    body: NewHoliday,
    reply: { 200: MyHoliday },
  },
  'DELETE /me/away': {
    summary: 'Be back early',
    needs: 'play',
    rate: 'rest',
    reply: { 200: MyHoliday },
  },
  'GET /me/quiet-hours': {
    summary: 'One’s quiet hours',
    needs: 'account',
    reply: { 200: MyQuietHours },
  },
  'PUT /me/quiet-hours': {
    summary: 'Set the hours in which notices wait, and long clocks do not run out',
    needs: 'account',
    rate: 'rest',
    body: QuietHours,
    reply: { 200: MyQuietHours },
  },
  'DELETE /me/quiet-hours': {
    summary: 'Do without quiet hours',
    needs: 'account',
    rate: 'rest',
    reply: { 200: MyQuietHours },
  },

  // Notices
  'GET /me/notices': { summary: 'How one is reached', needs: 'account', reply: { 200: MyNotices } },
  'PATCH /me/notices': {
    summary: 'Choose the language of notices, or whether they come by e-mail',
    needs: 'account',
    body: NoticeChoices,
    reply: { 200: MyNotices },
  },
  'PUT /me/webhook': {
    summary: 'Set one’s webhook',
    needs: 'account',
    body: NewWebhook,
    reply: { 200: Channel },
  },
  'PUT /me/push': {
    summary: 'Add this browser’s push subscription, for as long as it is signed in',
    needs: 'account',
    body: NewPush,
    reply: { 200: Channel },
  },
  'PUT /me/email': {
    summary: 'Give an e-mail address. It replaces the last once it is confirmed',
    needs: 'account',
    rate: 'send',
    body: NewEmail,
    reply: { 200: Channel },
  },
  'POST /me/channels/:channel/test': {
    summary: 'Send a test, and say how it went',
    needs: 'account',
    rate: 'send',
    reply: { 200: Channel },
  },
  'DELETE /me/channels/:channel': { summary: 'Remove a channel', needs: 'account', reply: DONE },
  'POST /email-confirmations/preview': {
    summary: 'Who asks to use an address, without confirming it',
    needs: 'nothing',
    body: MailToken,
    reply: { 200: MailOwner },
  },
  'POST /email-confirmations': {
    summary: 'Confirm an address, by the token that was mailed to it',
    needs: 'nothing',
    body: MailToken,
    reply: { 200: MailOwner },
  },
  'POST /sign-in-mails': {
    summary: 'Mail a sign-in link to a confirmed address',
    needs: 'nothing',
    rate: 'send',
    body: NewEmail.pick({ email: true }),
    reply: { 202: z.undefined().describe('Whether or not the address is known') },
  },
  'GET /unsubscribe/:token': {
    summary: 'Lead to the page that unsubscribes',
    needs: 'nothing',
    reply: { 302: z.undefined() },
  },
  'POST /unsubscribe/:token': {
    summary: 'Stop notices by e-mail',
    needs: 'nothing',
    description: 'Mail providers post a form of one kind or another. It is ignored.',
    bytes: LIMITS.bodyBytes,
    reply: DONE,
  },
  'GET /games/:id/notices': {
    summary: 'Who cannot be reached at a table, and its webhook',
    needs: 'play',
    reply: { 200: TableNotices },
  },
  'PUT /games/:id/webhook': {
    summary: 'Set the table’s webhook',
    needs: 'account',
    body: NewWebhook,
    reply: { 200: Channel },
  },
  'POST /games/:id/webhook/test': {
    summary: 'Test the table’s webhook',
    needs: 'account',
    rate: 'send',
    reply: { 200: Channel },
  },
  'DELETE /games/:id/webhook': {
    summary: 'Remove the table’s webhook',
    needs: 'account',
    reply: DONE,
  },

  // Seasons and ratings
  'POST /groups/:id/seasons': {
    summary: 'Start a season, as an admin. Its first tables start at once',
    description: IDEMPOTENT,
    needs: 'account',
    rate: 'create',
    body: NewSeason,
    reply: { 201: Season },
  },
  'GET /groups/:id/seasons': {
    summary: 'A group’s seasons, and who sits out',
    needs: 'play',
    query: Page,
    reply: { 200: SeasonList },
  },
  'GET /groups/:id/seasons/:season': {
    summary: 'A season’s games and standings',
    needs: 'play',
    reply: { 200: Season },
  },
  'POST /groups/:id/seasons/:season/end': {
    summary: 'End a season as it stands, as an admin',
    needs: 'account',
    reply: { 200: Season },
  },
  'PUT /groups/:id/sit-out': {
    summary: 'Sit out the running season, or else the next',
    needs: 'play',
    rate: 'sit-out',
    reply: DONE,
  },
  'DELETE /groups/:id/sit-out': {
    summary: 'Take part in the running season, or else the next',
    needs: 'play',
    rate: 'sit-out',
    reply: DONE,
  },
  'GET /groups/:id/members/:member/ratings': {
    summary: 'A member’s rating, game by game',
    needs: 'play',
    reply: { 200: RatingHistory },
  },
  'GET /groups/:id/members/:member/head-to-head': {
    summary: 'How a member has fared against another in the group’s games',
    needs: 'play',
    query: HeadToHeadQuery,
    reply: { 200: HeadToHead },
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
    rate: 'create',
    body: NewMove.pick({ version: true }),
  },

  // My mistakes
  'GET /games/:id/mistakes': {
    summary: 'My marked moves in a finished game, without their answers',
    description: 'Asking has the game judged, if it has not been.',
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
    summary: 'The puzzles, easiest first',
    needs: 'nothing',
    query: Page,
    reply: { 200: PuzzleList },
  },
  'GET /puzzles/index': {
    summary: 'Every puzzle’s level and theme, and the puzzle of the day',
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
  'GET /groups/:id/puzzle': {
    summary: 'The members who have solved the puzzle of the day',
    needs: 'play',
    query: PuzzleDay,
    reply: { 200: PuzzleSolvers },
  },
} as const satisfies Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`, Route>

type Routes = typeof ROUTES
export type RouteName = keyof Routes

/** A request as its handler gets it, with the defaults filled in. */
export interface RouteRequest<Name extends RouteName> {
  readonly params: ParamsIn<Name>
  readonly query: Routes[Name] extends { query: infer Query } ? z.output<Query> : unknown
  readonly body: Routes[Name] extends { bytes: number }
    ? Uint8Array | undefined
    : Routes[Name] extends { body: infer Body }
      ? z.output<Body>
      : unknown
  readonly user: Routes[Name] extends { needs: 'nothing' } ? string | null : string
}

/** What a caller gives. `Bytes` is its platform's type for a file. */
export type RouteInput<Name extends RouteName, Bytes = never> = (Name extends `${string}:${string}`
  ? { readonly params: ParamsIn<Name> }
  : unknown) &
  (Routes[Name] extends { query: infer Query }
    ? { readonly query?: Partial<z.output<Query>> }
    : unknown) &
  (Routes[Name] extends { body: infer Body }
    ? { readonly body: Routes[Name] extends { bytes: number } ? Bytes : z.input<Body> }
    : unknown)

export type RouteReply<Name extends RouteName> = Routes[Name] extends { reply: infer Replies }
  ? z.output<Replies[keyof Replies]>
  : unknown
