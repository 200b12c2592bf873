import { afterAll } from 'vitest'
import { ok, type Client } from '../support/client.ts'
import { startReceiver } from '../support/receiver.ts'
import { useServer } from '../support/server.ts'

export const DELAY = 60_000
export const HOUR = 3_600_000

/** A server that may reach one receiver on loopback. */
export async function useServerAndReceiver(env = {}) {
  const receiver = await startReceiver()
  const server = useServer({ OUTBOUND_ALLOW: receiver.host, ...env })
  afterAll(() => receiver.stop())

  /** Gives a player a webhook of their own. */
  async function hookUp(player: Client, language?: string) {
    const hook = receiver.open()
    const { id } = await ok(player.put('/me/webhook', { url: hook.url, language }))
    return { ...hook, id, test: () => ok(player.post(`/me/channels/${id}/test`)) }
  }
  return { server, receiver, hookUp }
}

export const channelsOf = async (player: Client) => (await ok(player.get('/me/notices'))).channels
