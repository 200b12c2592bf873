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
} from '../chat.ts'
import { NewChoices, PlayedLists } from '../choices.ts'
import { Claim, ClaimList, NewClaim } from '../claims.ts'
import { RecordSchema, SeatSchema } from '../game.ts'
import { Fellows, History, HistoryQuery } from '../history.ts'
import {
  Blocks,
  Contacts,
  ContactsQuery,
  NewInvitations,
  OwnInvitation,
  RematchQuery,
} from '../invitations.ts'
import { MyHoliday, MyQuietHours, NewHoliday, QuietHours } from '../availability.ts'
import { NewSignals, PastSignals } from '../signals.ts'
import {
  AsSeen,
  CancelAsSeen,
  HandOver,
  Hint,
  Join,
  MyGamesQuery,
  NewBot,
  NewGuest,
  NewMatch,
  NewMove,
  NewTable,
  Seen,
} from '../table.ts'
import { TableCode, TypedCode } from '../table-codes.ts'
import { Page } from '../text.ts'
import { GameList, MyGames, View } from '../view.ts'
import { COMMAND, DONE, IDEMPOTENT, type RouteTable } from './shared.ts'

export const PLAY_ROUTES = {
  // Tables, and who sits at them
  'POST /games': {
    summary: 'Open a table',
    description: `It seats its creator. Inviting someone with whom one shares no game or group gets 403 \`not-a-contact\`, and someone blocked or removed from the group \`ruled-out\`. ${IDEMPOTENT}`,
    needs: 'play',
    rate: 'create',
    body: NewTable,
    reply: { 201: View },
  },
  'POST /games/:id/join': {
    ...COMMAND,
    summary: 'Take a seat',
    description:
      'The body may be empty for a listed table, for one’s group’s, and to accept an invitation. Someone already seated gets 200. 409 once the game has started, and `no-free-seat` where only held seats are left. 403 `removed` for someone whom the host has removed.',
    body: Join.nullish(),
  },
  'POST /games/:id/seats': {
    ...COMMAND,
    summary: 'Seat someone at the same device',
    description: `At a fork’s table they get the seat that had their name, unless it is chosen. ${IDEMPOTENT}`,
    body: NewGuest,
  },
  'POST /games/:id/bots': {
    ...COMMAND,
    summary: 'Seat a bot',
    description: IDEMPOTENT,
    body: NewBot,
  },
  'PUT /games/:id/seats/:seat': {
    ...COMMAND,
    summary: 'Move `players[seat]` of a fork’s open table to the seat `to`',
    description:
      'Whoever had it gets theirs. Anyone seated may move themselves, their guests and bots, and the host everyone.',
    query: AsSeen,
    body: z.object({ to: SeatSchema }),
  },
  'DELETE /games/:id/seats/:seat': {
    ...COMMAND,
    summary: 'Clear a seat of an open table',
    description:
      'One’s own or a bot’s. The host may clear any. 409 `seats-changed` if the seats have changed since `version`.',
    query: AsSeen,
  },
  'POST /games/:id/start': {
    ...COMMAND,
    summary: 'Start short-handed',
    description: 'For the host. 409 `seats-changed` if the seats have changed since `version`.',
    query: AsSeen,
  },
  'PUT /games/:id/listing': {
    ...COMMAND,
    summary: 'List an open table in the lobby',
    description: 'For the host.',
  },
  'DELETE /games/:id/listing': {
    ...COMMAND,
    summary: 'Take an open table off the lobby',
    description: 'For the host.',
  },
  'POST /games/:id/cancel': {
    ...COMMAND,
    summary: 'Ask or agree to cancel. Its host or its group’s admin cancels an open table.',
    description:
      '409 `seats-changed` if the seats have changed since `version`. 409 `request-over` once `request` has ended. No event tells of a lapse: compare the request’s `until` with the time.',
    query: CancelAsSeen,
  },
  'DELETE /games/:id/cancel': {
    ...COMMAND,
    summary: 'Take back one’s agreement to cancel, or else decline the request',
    description: 'Declining ends the request. 409 `request-over` once `request` has ended.',
    query: CancelAsSeen,
  },
  'POST /games/:id/stand-in': {
    ...COMMAND,
    summary: 'Hand a seat to the stand-in',
    description:
      'One’s own, or one whose player is silent. 409 `seats-changed` if the seats have changed since `version`.',
    query: AsSeen,
    body: HandOver,
  },
  'POST /games/:id/return': { ...COMMAND, summary: 'Take one’s seat back' },
  'POST /games/:id/rematch': {
    ...COMMAND,
    summary: 'Sit down for a rematch, which invites the others. The reply is the new game',
    description:
      '409 `table-full` if it has begun without one. Someone whom it leaves out gets a table of their own.',
    rate: 'create',
    query: RematchQuery,
  },

  // Table codes
  'POST /games/:id/codes': {
    summary: 'Make a short code for an open table or a running game',
    description: 'For anyone seated. It lasts 15 minutes, and so do those made before it.',
    needs: 'play',
    rate: 'create',
    reply: { 201: TableCode },
  },
  'POST /codes/preview': {
    summary: 'The game that a table code leads to',
    description: '403 `dead-code` if it is wrong or has run out.',
    needs: 'nothing',
    rate: 'code',
    body: TypedCode,
    reply: { 200: TableCode },
  },
  'POST /codes/join': {
    ...COMMAND,
    summary: 'Take a seat by a table code',
    description: 'Like joining with the invite, but one’s views of this game never have `invite`.',
    rate: 'code',
    body: TypedCode,
  },

  // Invitations
  'GET /me/contacts': {
    summary: 'The people whom one may invite',
    description: 'Up to 3,000, from one’s groups and latest 500 finished games.',
    needs: 'play',
    query: ContactsQuery,
    reply: { 200: Contacts },
  },
  'POST /games/:id/invitations': {
    ...COMMAND,
    summary: 'Invite people, and hold a seat for each',
    description: '409 `no-free-seat` if they do not fit.',
    rate: 'create',
    body: NewInvitations,
  },
  'DELETE /games/:id/invitations/:n': {
    ...COMMAND,
    summary: 'Free a held seat, by its place in `held`',
    description: 'For the host. 409 `seats-changed` if the seats have changed since `version`.',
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
    summary: 'Hide a player’s invitations, messages and signals, and keep them from one’s tables',
    rate: 'block',
    needs: 'account',
    reply: { 200: Blocks },
  },
  'DELETE /me/blocks/:player': {
    summary: 'Unblock a player',
    rate: 'block',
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
    description: '0 follows the deal.',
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
  'GET /games/:id/picture': {
    summary: 'A picture of the result',
    needs: 'nothing',
    description: 'The reply is `image/png`, 1200 by 630 pixels, without names. 404 until the end.',
  },
  'PUT /games/:id/choices': {
    ...COMMAND,
    summary: 'Seal a list for this round',
    description:
      '409 if the round of `version` is over, or one can have no turn left in it. 422 for a move that was neither among the `candidates` nor, in a battle, an attack on the plan without `after`, then or now. The same list again stores nothing. With `unlessChosen`, a later choice gives 409 `chosen-since`, and a list that has been played since `version` gets 200, even after its round.',
    body: NewChoices,
  },
  'DELETE /games/:id/choices': { ...COMMAND, summary: 'Withdraw one’s sealed list' },
  'GET /games/:id/choices': {
    summary: 'The lists from which one’s sealed moves were played',
    needs: 'play',
    reply: { 200: PlayedLists },
  },
  'PUT /games/:id/shown-choices': {
    ...COMMAND,
    summary: 'Show one’s sealed list to everyone, until it changes',
    description: '409 if the round of `version` is over, or one has sealed no moves.',
    body: NewSignals.pick({ version: true }),
  },
  'DELETE /games/:id/shown-choices': { ...COMMAND, summary: 'Hide one’s sealed list again' },
  'PUT /games/:id/signals': {
    ...COMMAND,
    summary: 'Replace one’s signals for this round',
    description:
      'An empty list clears them. 409 if the round of `version` is over. 422 for a faction that is not on offer or, in a battle, not in the plan. They make no `version` old, and change no clock.',
    body: NewSignals,
  },
  'GET /games/:id/signals': {
    summary: 'The signals and shown lists that stood as each move was made',
    needs: 'nothing',
    reply: { 200: PastSignals },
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
    description:
      'Those that wait are in the order of their deadlines, and `turn=mine` keeps only them.',
    needs: 'play',
    query: MyGamesQuery,
    reply: { 200: MyGames },
  },
  'GET /me/removals': {
    summary: 'The latest unfinished tables from which the host has removed one',
    needs: 'play',
    reply: { 200: GameList.pick({ games: true }) },
  },
  'GET /me/cancellations': {
    summary: 'One’s cancelled games and tables, newest first',
    description:
      'Of the latest ten, all but takebacks and the open tables that one closed oneself.',
    needs: 'play',
    reply: { 200: GameList.pick({ games: true }) },
  },
  'GET /lobby': {
    summary: 'Listed open tables',
    needs: 'nothing',
    query: Page,
    reply: { 200: GameList },
  },
  'POST /lobby/matches': {
    ...COMMAND,
    summary: 'Sit down at the listed table that will start soonest, or at a new one',
    description:
      'Its rules are standard, with open or hidden hands. Its clock is at most 15 minutes for `live`, and at least 12 hours for `days`. No one there has blocked the caller, or is blocked by them. Whoever waits at such a table already gets that one. At a live table, `watch` the game on the socket to keep the seat.',
    rate: 'create',
    body: NewMatch,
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
    description: 'The 100 met most often in one’s last 500 games.',
    needs: 'play',
    reply: { 200: Fellows },
  },

  // Getting a seat back
  'POST /games/:id/claims': {
    summary: 'Ask for a second key to a seat of a running game',
    description: '409 `seats-changed` if the seats have changed since `version`.',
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
    description: 'An old `revision` gets 409 `note-changed`.',
    needs: 'play',
    body: NewNote,
    reply: { 200: Note },
  },

  // Sleep and holidays
  'GET /me/away': { summary: 'One’s holiday', needs: 'play', reply: { 200: MyHoliday } },
  'PUT /me/away': {
    summary: 'Be away from all one’s games until an instant',
    needs: 'account',
    rate: 'rest',
    body: NewHoliday,
    reply: { 200: MyHoliday },
  },
  'DELETE /me/away': {
    summary: 'Be back early',
    needs: 'account',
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
} as const satisfies RouteTable
