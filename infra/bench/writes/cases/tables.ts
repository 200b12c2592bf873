import { ok } from '../../../../apps/server/test/support/client.ts'
import type { Cases } from '../case.ts'
import type { World } from '../world.ts'

async function atTable(world: World, options?: object): Promise<{ params: { id: string } }> {
  return { params: { id: (await world.table(options)).id } }
}

async function withInvitation(world: World): Promise<string> {
  return (await world.table({ invited: [world.friend.id] })).id
}

async function withCode({ friend }: World): Promise<{ body: { code: string } }> {
  const { id } = await ok(friend.post('/games', { seats: 5, bots: ['easy', 'easy', 'easy'] }))
  const { code } = await ok(friend.post(`/games/${id}/codes`))
  return { body: { code } }
}

export const tableCases = {
  'POST /games': ({ friends }) => ({
    body: { seats: 5, invited: friends.slice(0, 4).map(({ id }) => id as string) },
  }),
  'POST /games/:id/join': async ({ friend }) => {
    const table = { seats: 5, bots: ['easy', 'easy', 'easy'] }
    const { id, invite } = await ok(friend.post('/games', table))
    return { params: { id }, body: { invite } }
  },
  'POST /games/:id/codes': (world) => atTable(world),
  'POST /codes/preview': withCode,
  'POST /codes/join': withCode,
  'POST /lobby/matches': async (world) => ({ by: await world.stranger(), body: { speed: 'days' } }),
  'POST /games/:id/seats': async (world) => ({
    ...(await atTable(world)),
    body: { name: 'Guest' },
  }),
  'POST /games/:id/bots': async (world) => ({ ...(await atTable(world)), body: { level: 'easy' } }),
  'DELETE /games/:id/seats/:seat': async (world) => ({
    params: { id: (await world.table({ bots: ['easy'] })).id, seat: 1 },
  }),
  'POST /games/:id/start': (world) => atTable(world, { bots: ['easy'] }),
  'PUT /games/:id/listing': (world) => atTable(world),
  'DELETE /games/:id/listing': (world) => atTable(world, { listed: true }),
  'POST /games/:id/rematch': async (world) => {
    const game = await world.game()
    await game.finish()
    return { params: { id: game.id } }
  },
  'POST /games/:id/invitations': async (world) => ({
    ...(await atTable(world)),
    body: { invited: world.friends.slice(4, 8).map(({ id }) => id as string) },
  }),
  'DELETE /games/:id/invitations/:n': async (world) => ({
    params: { id: await withInvitation(world), n: 0 },
  }),
  'DELETE /games/:id/invitation': async (world) => ({
    by: world.friend,
    params: { id: await withInvitation(world) },
  }),
} satisfies Partial<Cases>
