import { z } from 'zod'
import { Health, Outages, Site } from '../site.ts'
import { type RouteTable } from './shared.ts'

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
} as const satisfies RouteTable
