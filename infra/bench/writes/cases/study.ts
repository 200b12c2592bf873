import { PUZZLES, SAMPLE_GAME, unpack } from '@nobunaga/bots'
import { legalMoves, type Move } from '@nobunaga/engine'
import { LIMITS, type View } from '@nobunaga/protocol'
import { ok } from '../../../../apps/server/test/support/client.ts'
import type { Cases } from '../case.ts'
import type { World } from '../world.ts'

async function imported({ player }: World, seat?: number): Promise<string> {
  const { id } = await ok(player.post('/imports', SAMPLE_GAME))
  if (seat !== undefined) await ok(player.put(`/games/${id}/my-seat`, { seat }))
  return id
}

/** A game among bots that waits for the player. */
async function amongBots(world: World): Promise<View> {
  const { id } = await world.table({ bots: ['easy', 'easy', 'easy', 'easy'] })
  await world.rig.control('drain')
  return ok(world.player.get(`/games/${id}`))
}

export const studyCases = {
  'POST /imports': () => ({ body: SAMPLE_GAME }),
  'PUT /games/:id/my-seat': async (world) => ({
    params: { id: await imported(world) },
    body: { seat: 0 },
  }),
  'DELETE /games/:id/my-seat': async (world) => ({ params: { id: await imported(world, 0) } }),
  'POST /games/:id/forks': async (world) => ({
    params: { id: await imported(world) },
    body: { move: SAMPLE_GAME.moves.length - 10 },
  }),
  'PUT /games/:id/seats/:seat': async (world) => {
    const path = `/games/${await imported(world)}/forks`
    const { id } = await ok(world.player.post(path, { move: 10, seat: 0 }))
    return { params: { id, seat: 0 }, body: { to: 1 } }
  },
  'POST /games/:id/review': async (world) => ({ params: { id: await imported(world, 0) } }),
  'POST /games/:id/hints': async (world) => ({ params: { id: (await amongBots(world)).id } }),
  'PUT /me/program': async (world) => ({ by: await world.stranger() }),
  'POST /me/trials': async (world) => {
    const by = await world.stranger()
    await ok(by.put('/me/program'))
    return { by }
  },
  'POST /me/ladder/games': () => ({ body: {} }),
  'POST /deals/:date/games': () => ({ params: { date: new Date().toISOString().slice(0, 10) } }),
  'POST /games/:id/challenges/:seat/games': async (world) => ({
    params: { id: await imported(world), seat: 0 },
  }),
  'POST /games/:id/takeback': async (world) => {
    const { id, version, legalMoves } = await amongBots(world)
    const after = await ok(
      world.player.post(`/games/${id}/moves`, { version, move: legalMoves[0] }),
    )
    return { params: { id }, body: { version: after.version } }
  },
  'POST /games/:id/mistakes/:n/answers': async (world) => {
    for (const seat of SAMPLE_GAME.players.keys()) {
      const id = await imported(world, seat)
      await ok(world.player.get(`/games/${id}/mistakes`))
      await world.rig.settle()
      const [mistake] = (await ok(world.player.get(`/games/${id}/mistakes`))).mistakes
      if (mistake) return { params: { id, n: mistake.move }, body: { move: null } }
    }
    throw new Error('The sample game has no marked move')
  },
  'POST /puzzles/:id/answers': () => {
    const puzzle = PUZZLES[0] as (typeof PUZZLES)[number]
    return { params: { id: puzzle.id }, body: { move: legalMoves(unpack(puzzle).game)[0] as Move } }
  },
  'POST /me/puzzles': () => ({
    body: { results: PUZZLES.slice(0, LIMITS.pageSize).map(({ id }) => ({ id, solved: true })) },
  }),
} satisfies Partial<Cases>
