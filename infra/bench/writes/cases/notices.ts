import type { Channel } from '@nobunaga/protocol'
import { ok } from '../../../../apps/server/test/support/client.ts'
import type { Cases } from '../case.ts'
import { secretOf } from '../../../../apps/server/test/support/mailbox.ts'
import { pushKeys } from '../../../../apps/server/test/support/receiver.ts'
import { EMAIL, type World } from '../world.ts'
import { inGroup } from './groups.ts'
import { inGame } from './play.ts'

async function withWebhook(world: World, path: string): Promise<string> {
  return (await ok(world.player.put(`${path}/webhook`, { url: world.hook() }))).id
}

async function hookedTable(world: World): Promise<{ params: { id: string } }> {
  const { id, path } = await world.game()
  await withWebhook(world, path)
  return { params: { id } }
}

async function hookedGroup(world: World): Promise<{ params: { id: string } }> {
  const { id } = world.group()
  await withWebhook(world, `/groups/${id}`)
  return { params: { id } }
}

export const noticeCases = {
  'PATCH /me/notices': () => ({ body: { language: 'ja' } }),
  'DELETE /me/channels/:channel': async (world) => ({
    params: { channel: await withWebhook(world, '/me') },
  }),
  'PUT /me/webhook': (world) => ({ body: { url: world.hook() } }),
  'POST /me/channels/:channel/test': async (world) => ({
    params: { channel: await withWebhook(world, '/me') },
  }),
  'PUT /me/push': (world) => ({ body: { endpoint: world.hook(), keys: pushKeys() } }),
  'POST /sign-in-mails': () => ({ body: { email: EMAIL } }),
  'PUT /me/email': () => ({ body: { email: 'given@example.org' } }),
  'POST /email-confirmations/preview': async (world) => ({
    body: { token: await world.mailedToken('previewed@example.org') },
  }),
  'POST /email-confirmations': async (world) => ({
    body: { token: await world.mailedToken('confirmed@example.org') },
  }),
  'POST /unsubscribe/:token': async ({ player, rig }) => {
    const { channels } = await ok(player.get('/me/notices'))
    const { id, address } = (channels as Channel[]).find(
      ({ kind, state }) => kind === 'email' && state === 'on',
    ) as Channel
    await ok(player.post(`/me/channels/${id}/test`))
    return { params: { token: secretOf(rig.mailbox.to(address).at(-1).stop) } }
  },
  'PUT /games/:id/webhook': async (world) => ({
    ...(await inGame(world)),
    body: { url: world.hook() },
  }),
  'POST /games/:id/webhook/test': hookedTable,
  'DELETE /games/:id/webhook': hookedTable,
  'PUT /groups/:id/webhook': (world) => ({ ...inGroup(world), body: { url: world.hook() } }),
  'POST /groups/:id/webhook/test': hookedGroup,
  'DELETE /groups/:id/webhook': hookedGroup,
} satisfies Partial<Cases>
