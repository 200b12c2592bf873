import { z } from 'zod'
import {
  ModerationLog,
  MyModeration,
  NewAct,
  NewReport,
  Report,
  Reports,
  ReportsQuery,
  TablePeople,
} from '../reports.ts'
import { Page } from '../text.ts'
import { Health, Outages, Site } from '../site.ts'
import { DONE, type RouteTable } from './shared.ts'

export const PROGRAM_ROUTES = {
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

  // Reports
  'GET /games/:id/people': {
    summary:
      'The accounts at a table, those invited, and the one that gave it its title, to block or report',
    needs: 'play',
    reply: { 200: TablePeople },
  },
  'POST /reports': {
    summary: 'Report a player’s name, title or message to the moderators',
    description:
      '403 for a message of a chat that one cannot read. While a report is open, the same again only replaces its text.',
    needs: 'play',
    rate: 'report',
    body: NewReport,
    reply: { 201: Report.pick({ id: true }) },
  },
  'GET /reports': {
    summary: 'The reports, for a moderator',
    needs: 'account',
    query: ReportsQuery,
    reply: { 200: Reports },
  },
  'POST /reports/:id/acts': {
    summary: 'Act on what a report shows, as a moderator',
    description: 'What is done already is not done or logged again.',
    needs: 'account',
    rate: 'create',
    body: NewAct,
    reply: DONE,
  },
  'GET /moderation-log': {
    summary: 'What the moderators and the host have done, for a moderator',
    needs: 'account',
    query: Page,
    reply: { 200: ModerationLog },
  },
  'GET /me/moderation': {
    summary: 'Whether one is a moderator, and how many reports wait',
    needs: 'account',
    reply: { 200: MyModeration },
  },
} as const satisfies RouteTable
