import { LIMITS } from '@nobunaga/protocol'
import { ok } from '../../../../apps/server/test/support/client.ts'
import type { Cases } from '../case.ts'
import type { World } from '../world.ts'

/** A report of the middle one of a stranger's longest messages. */
async function insulted(world: World): Promise<{ player: string; game: string; message: number }> {
  const rude = await world.stranger()
  const { id: game, invite } = await ok(rude.post('/games', { seats: 2 }))
  await ok(world.player.post(`/games/${game}/join`, { invite }))
  for (let n = 0; n <= 2 * LIMITS.reportContext; n++)
    await ok(rude.post(`/games/${game}/chat`, { text: 'a'.repeat(LIMITS.chatLength) }))
  return { player: rude.id as string, game, message: LIMITS.reportContext + 1 }
}

export const moderationCases = {
  'POST /reports': async (world) => ({ body: await insulted(world) }),
  'POST /reports/:id/acts': async (world) => {
    const report = await insulted(world)
    const { id } = await ok(world.player.post('/reports', report))
    await world.rig.control('addModerator', world.player.id as string)
    return { params: { id }, body: { act: 'ban', player: report.player } }
  },
  'DELETE /groups/:id/chat/:n': async (world) => {
    const { id } = world.group()
    const { number } = await ok(world.friend.post(`/groups/${id}/chat`, { text: 'Hello' }))
    return { params: { id, n: number } }
  },
} satisfies Partial<Cases>
