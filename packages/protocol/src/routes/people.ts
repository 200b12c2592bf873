import { CardValues, MyCardValues } from '../card-values.ts'
import { Chat, ChatMark, ChatQuery, Message, NewMessage } from '../chat.ts'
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
} from '../groups.ts'
import { Channel, NewWebhook } from '../notices.ts'
import { NewPasskey, Passkey, PasskeyList, PasskeyOptions, PasskeyProof } from '../passkeys.ts'
import {
  CarryLink,
  LinkOwner,
  LinkSecret,
  NewToken,
  Recovery,
  RecoveryLink,
  SignInList,
  Token,
} from '../sign-ins.ts'
import { ChosenPortrait, Me, MyPortrait, NewUser, SignedIn, SignUp } from '../users.ts'
import { GameList } from '../view.ts'
import { DONE, IDEMPOTENT, type RouteTable } from './shared.ts'

export const PEOPLE_ROUTES = {
  // Accounts
  'POST /users': {
    summary: 'Make an account',
    needs: 'nothing',
    description: IDEMPOTENT,
    rate: 'sign-up',
    body: SignUp,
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
  'GET /me/portrait': { summary: 'One’s portrait', needs: 'account', reply: { 200: MyPortrait } },
  'PUT /me/portrait': {
    summary: 'Choose one’s portrait',
    needs: 'account',
    rate: 'rename',
    body: ChosenPortrait,
    reply: { 200: MyPortrait },
  },
  'DELETE /me': { summary: 'Erase one’s account', needs: 'account', reply: DONE },
  'GET /me/export': {
    summary: 'All of one’s data, as a file',
    description: 'JSON, with `format: "nobunaga-export"`.',
    needs: 'account',
    rate: 'export',
  },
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
  'GET /me/card-values': {
    summary: 'The card values of one’s own box',
    needs: 'account',
    reply: { 200: MyCardValues },
  },
  'PUT /me/card-values': {
    summary: 'Keep the card values of one’s own box',
    needs: 'account',
    body: CardValues,
    reply: { 200: MyCardValues },
  },

  // Passkeys
  'GET /me/passkeys': { summary: 'One’s passkeys', needs: 'account', reply: { 200: PasskeyList } },
  'POST /me/passkeys/options': {
    summary: 'Begin to make a passkey',
    needs: 'account',
    rate: 'passkey',
    reply: { 200: PasskeyOptions },
  },
  'POST /me/passkeys': {
    summary: 'Add the passkey that was made',
    needs: 'account',
    rate: 'passkey',
    body: NewPasskey,
    reply: { 201: Passkey.pick({ id: true }) },
  },
  'DELETE /me/passkeys/:id': { summary: 'Remove a passkey', needs: 'account', reply: DONE },
  'PUT /me/passkey-offer': {
    summary: 'Note that a passkey has been offered, so that it is not offered again',
    needs: 'account',
    reply: DONE,
  },
  'POST /sign-ins/passkey/options': {
    summary: 'Begin to sign in with a passkey',
    needs: 'nothing',
    rate: 'passkey',
    reply: { 200: PasskeyOptions },
  },
  'POST /sign-ins/passkey': {
    summary: 'Sign in with a passkey',
    description: IDEMPOTENT,
    needs: 'nothing',
    rate: 'passkey',
    body: PasskeyProof,
    reply: { 201: SignedIn },
  },

  // Groups
  'POST /groups': {
    summary: 'Form a group, as its admin',
    description: IDEMPOTENT,
    needs: 'account',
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
    needs: 'account',
    rate: 'create',
    body: GroupInvite,
    reply: { 200: Group },
  },
  'GET /groups/:id': {
    summary: 'A group and its members',
    description:
      'Only a member may read a group, or anything below it but its preview. Others get 403.',
    needs: 'play',
    reply: { 200: Group },
  },
  'GET /groups/:id/best': {
    summary: 'The highest head start at which everyone at one of a group’s tables has won',
    needs: 'play',
    reply: { 200: GroupBest },
  },
  'PATCH /groups/:id': {
    summary: 'Rename a group',
    description: 'For an admin.',
    needs: 'account',
    body: NewGroup,
    reply: { 200: Group },
  },
  'POST /groups/:id/invite': {
    summary: 'Replace a group’s invite',
    description: 'For an admin.',
    needs: 'account',
    reply: { 200: Group },
  },
  'PATCH /groups/:id/members/:member': {
    summary: 'Give or take the role of admin',
    description: 'For an admin.',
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
  'DELETE /groups/:id/chat/:n': {
    summary: 'Delete a group’s message, by its number',
    description: 'For an admin. The moderators’ log says who deleted whose, without the text.',
    needs: 'account',
    reply: DONE,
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
    description: 'For an admin.',
    needs: 'account',
    body: NewWebhook,
    reply: { 200: Channel },
  },
  'POST /groups/:id/webhook/test': {
    summary: 'Test a group’s webhook',
    description: 'For an admin.',
    needs: 'account',
    rate: 'send',
    reply: { 200: Channel },
  },
  'DELETE /groups/:id/webhook': {
    summary: 'Remove a group’s webhook',
    description: 'For an admin.',
    needs: 'account',
    reply: DONE,
  },
} as const satisfies RouteTable
