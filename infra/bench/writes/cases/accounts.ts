import { ok } from '../../../../apps/server/test/support/client.ts'
import type { Cases } from '../case.ts'

export const accountCases = {
  'POST /users': () => ({ body: { name: 'Newcomer' } }),
  'PATCH /me': () => ({ body: { name: 'Renamed' } }),
  'POST /sign-ins/preview': async (world) => ({ body: { secret: await world.signInSecret() } }),
  'POST /sign-ins': async (world) => ({ body: { secret: await world.signInSecret() } }),
  'POST /me/sign-in-link': () => ({}),
  'POST /me/recovery-link': () => ({}),
  'DELETE /me/recovery-link': async ({ player }) => {
    await ok(player.post('/me/recovery-link'))
    return {}
  },
  'DELETE /me/sign-ins/:id': async (world) => ({
    by: await world.otherBrowser(),
    params: { id: 'current' },
  }),
  'POST /me/tokens': () => ({ body: { name: 'Program' } }),
  'PUT /me/blocks/:player': async (world) => ({
    params: { player: (await world.stranger()).id as string },
  }),
  'DELETE /me/blocks/:player': async ({ player }) => ({
    params: { player: (await ok(player.get('/me/blocks'))).blocked[0].id },
  }),
} satisfies Partial<Cases>
