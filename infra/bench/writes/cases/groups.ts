import { LIMITS } from '@nobunaga/protocol'
import { ok, type Client } from '../../../../apps/server/test/support/client.ts'
import type { Cases } from '../case.ts'
import type { World } from '../world.ts'

export function inGroup(world: World): { params: { id: string } } {
  return { params: { id: world.group().id } }
}

/** Has a friend leave a group, which makes room for both. */
async function leftBy(
  world: World,
  n: number,
): Promise<{ by: Client; id: string; invite: string }> {
  const { id } = world.group()
  const by = world.friends.at(n) as Client
  await ok(by.delete(`/groups/${id}/members/${by.id}`))
  return { by, id, invite: (await ok(world.player.get(`/groups/${id}`))).invite }
}

export const groupCases = {
  'POST /groups': async (world) => ({ by: (await leftBy(world, -1)).by, body: { name: 'Others' } }),
  'POST /groups/:id/preview': async (world) => {
    const { by, id, invite } = await leftBy(world, -2)
    return { by, params: { id }, body: { invite } }
  },
  'POST /groups/:id/join': async (world) => {
    const { by, id, invite } = await leftBy(world, -3)
    return { by, params: { id }, body: { invite } }
  },
  'PATCH /groups/:id': (world) => ({ ...inGroup(world), body: { name: 'Renamed' } }),
  'POST /groups/:id/invite': inGroup,
  'PATCH /groups/:id/members/:member': (world) => ({
    params: { id: world.group().id, member: world.friend.id as string },
    body: { role: 'admin' },
  }),
  'DELETE /groups/:id/members/:member': (world) => ({
    params: { id: world.group().id, member: world.friend.id as string },
  }),
  'POST /groups/:id/chat': async (world) => {
    const { id } = world.group()
    for (let said = 0; said < LIMITS.chatMessages; said += world.friends.length)
      await Promise.all(
        world.friends.map((one) => ok(one.post(`/groups/${id}/chat`, { text: 'Hello' }))),
      )
    return { params: { id }, body: { text: 'a'.repeat(LIMITS.chatLength) } }
  },
  'PUT /groups/:id/chat/read': async (world) => {
    const { id } = world.group()
    const { number } = await ok(world.friend.post(`/groups/${id}/chat`, { text: 'Hello' }))
    return { params: { id }, body: { number } }
  },

  'POST /groups/:id/seasons': async (world) => {
    const { id, season } = world.group()
    await ok(world.player.post(`/groups/${id}/seasons/${season}/end`))
    return { params: { id }, body: { games: LIMITS.seasonGames } }
  },
  'POST /groups/:id/seasons/:season/end': (world) => ({ params: world.group() }),
  'PUT /groups/:id/sit-out': inGroup,
  'DELETE /groups/:id/sit-out': async (world) => {
    const { id } = world.group()
    await ok(world.player.put(`/groups/${id}/sit-out`))
    return { params: { id } }
  },
} satisfies Partial<Cases>
