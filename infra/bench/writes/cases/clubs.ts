import { ok, type Client } from '../../../../apps/server/test/support/client.ts'
import type { Cases } from '../case.ts'
import type { World } from '../world.ts'

type Params = ReturnType<World['group']>

async function published(world: World): Promise<Params> {
  const { id, season } = world.group()
  await ok(world.player.put(`/groups/${id}/seasons/${season}/public`))
  return { id, season }
}

/** A friend has left, which makes room, and asks to come back. */
async function asked(world: World): Promise<{ by: Client; params: Params & { player: string } }> {
  const { id, season } = await published(world)
  const by = world.friends.at(-4) as Client
  await ok(by.delete(`/groups/${id}/members/${by.id}`))
  await ok(by.put(`/clubs/${season}/request`))
  return { by, params: { id, season, player: by.id as string } }
}

export const clubCases = {
  'PUT /groups/:id/seasons/:season/public': (world) => ({ params: world.group() }),
  'DELETE /groups/:id/seasons/:season/public': async (world) => ({
    params: await published(world),
  }),
  'PUT /groups/:id/seasons/:season/appearance': async (world) => ({
    params: await published(world),
    body: { shown: false },
  }),
  'PUT /clubs/:season/request': async (world) => ({
    by: await world.stranger(),
    params: await published(world),
  }),
  'DELETE /clubs/:season/request': asked,
  'POST /groups/:id/requests/:player/approval': async (world) => ({
    params: (await asked(world)).params,
  }),
  'DELETE /groups/:id/requests/:player': async (world) => ({ params: (await asked(world)).params }),
} satisfies Partial<Cases>
