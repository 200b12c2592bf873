import { z } from 'zod'
import { LIMITS } from '../limits.ts'
import {
  Channel,
  MailOwner,
  MailToken,
  MyNotices,
  NewEmail,
  SignInMail,
  NewPush,
  NewWebhook,
  NoticeChoices,
  TableNotices,
} from '../notices.ts'
import { DONE, type RouteTable } from './shared.ts'

export const NOTICE_ROUTES = {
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
    body: SignInMail,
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
} as const satisfies RouteTable
