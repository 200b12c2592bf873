import { factionsOnOffer } from '@nobunaga/engine'
import { LIMITS, type View } from '@nobunaga/protocol'
import { ok, type Client } from '../../../../apps/server/test/support/client.ts'
import type { Cases } from '../case.ts'
import type { World } from '../world.ts'

export async function inGame(world: World): Promise<{ params: { id: string } }> {
  return { params: { id: (await world.game()).id } }
}

/** The player's view of a new game. */
async function seated(world: World): Promise<View & { you: number }> {
  return ok(world.player.get((await world.game()).path))
}

/** The view of someone who may seal, as their turn has yet to come. */
async function beforeTurn(world: World): Promise<{ by: Client; view: View }> {
  const game = await world.game({ pace: 'rounds' })
  const seat = ((await game.view()).turn + 2) % game.players.length
  return { by: game.players[seat] as Client, view: await game.view(seat) }
}

async function sealed(world: World): Promise<{ by: Client; view: View }> {
  const { by, view } = await beforeTurn(world)
  await ok(by.put(`/games/${view.id}/choices`, { version: view.version, moves: view.candidates }))
  return { by, view }
}

async function claimed(world: World): Promise<{ params: { id: string; claim: string } }> {
  const { id, invite, you } = await seated(world)
  const claimant = await world.stranger()
  const claim = await ok(claimant.post(`/games/${id}/claims`, { seat: (you + 1) % 5, invite }))
  return { params: { id, claim: claim.id } }
}

export const playCases = {
  'POST /games/:id/moves': async (world) => {
    const { player, view } = await (await world.game()).turn()
    const body = { version: view.version, move: view.legalMoves[0] }
    return { by: player, params: { id: view.id }, body }
  },
  'PUT /games/:id/choices': async (world) => {
    const { by, view } = await beforeTurn(world)
    const body = { version: view.version, moves: view.candidates ?? [] }
    return { by, params: { id: view.id }, body }
  },
  'DELETE /games/:id/choices': async (world) => {
    const { by, view } = await sealed(world)
    return { by, params: { id: view.id } }
  },
  'PUT /games/:id/shown-choices': async (world) => {
    const { by, view } = await sealed(world)
    return { by, params: { id: view.id }, body: { version: view.version } }
  },
  'DELETE /games/:id/shown-choices': async (world) => {
    const { by, view } = await sealed(world)
    await ok(by.put(`/games/${view.id}/shown-choices`, { version: view.version }))
    return { by, params: { id: view.id } }
  },
  'PUT /games/:id/signals': async (world) => {
    const { id, version, board } = await seated(world)
    const offered = board ? factionsOnOffer(board) : []
    const signals = offered.map((faction) => ({ faction, say: 'want' as const }))
    return { params: { id }, body: { version, signals } }
  },
  'PUT /games/:id/seen': async (world) => ({ ...(await inGame(world)), body: { moveCount: 0 } }),
  'POST /games/:id/cancel': inGame,
  'DELETE /games/:id/cancel': async (world) => {
    const { id, path } = await world.game()
    await ok(world.friend.post(`${path}/cancel`))
    return { params: { id } }
  },
  'POST /games/:id/stand-in': async (world) => {
    const { id, you } = await seated(world)
    return { params: { id }, body: { seat: you } }
  },
  'POST /games/:id/return': async (world) => {
    const { id, you } = await seated(world)
    await ok(world.player.post(`/games/${id}/stand-in`, { seat: you }))
    return { params: { id } }
  },

  'POST /games/:id/claims': async (world) => {
    const { id, invite, you } = await seated(world)
    const body = { seat: you, invite: invite as string }
    return { by: await world.stranger(), params: { id }, body }
  },
  'POST /games/:id/claims/:claim/approval': claimed,
  'DELETE /games/:id/claims/:claim': claimed,

  'POST /games/:id/chat': async (world) => ({
    ...(await inGame(world)),
    body: { text: 'a'.repeat(LIMITS.chatLength) },
  }),
  'PUT /games/:id/chat/read': async (world) => {
    const { id, path } = await world.game()
    const { number } = await ok(world.friend.post(`${path}/chat`, { text: 'Hello' }))
    return { params: { id }, body: { number } }
  },
  'PUT /games/:id/note': async (world) => ({
    ...(await inGame(world)),
    body: { text: 'a'.repeat(LIMITS.noteLength) },
  }),
} satisfies Partial<Cases>
