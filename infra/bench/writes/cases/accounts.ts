import { STANDARD_CARDS } from '@nobunaga/engine'
import { Authenticator } from '../../../../apps/server/test/support/authenticator.ts'
import { ok } from '../../../../apps/server/test/support/client.ts'
import type { Cases } from '../case.ts'
import { PUBLIC_URL } from '../rig.ts'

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
  'PUT /me/portrait': () => ({ body: { portrait: 'fox' } }),
  'PUT /me/card-values': () => ({ body: { cards: STANDARD_CARDS, used: true } }),
  'PUT /me/passkey-offer': () => ({}),
  'POST /me/passkeys/options': () => ({}),
  'POST /me/passkeys': async (world) => {
    const by = await world.stranger()
    return { by, body: await new Authenticator(PUBLIC_URL).made(by) }
  },
  'DELETE /me/passkeys/:id': async ({ player }) => ({
    params: await ok(new Authenticator(PUBLIC_URL).addTo(player)),
  }),
  'POST /sign-ins/passkey/options': () => ({}),
  'POST /sign-ins/passkey': async (world) => {
    const by = await world.stranger()
    const device = new Authenticator(PUBLIC_URL)
    await ok(device.addTo(by))
    return { by, body: await device.proof(by) }
  },
  'POST /me/tokens': () => ({ body: { name: 'Program' } }),
  'PUT /me/blocks/:player': async (world) => ({
    params: { player: (await world.stranger()).id as string },
  }),
  'DELETE /me/blocks/:player': async ({ player }) => ({
    params: { player: (await ok(player.get('/me/blocks'))).blocked[0].id },
  }),
} satisfies Partial<Cases>
