import { randomUUID } from 'node:crypto'
import { Refusal, type View } from '@nobunaga/protocol'
import { idempotencyOf } from '../../people/accounts/idempotency.ts'
import type { Context } from '../../base/context.ts'
import { requirePlayedSeat } from '../../table/seats/keys.ts'
import type { Command } from '../../table/model/state.ts'
import { requireSay, requireSeat } from '../../table/model/table.ts'
import { viewOf } from '../../table/view.ts'
import type { StoredGame } from './change.ts'
import type { Games } from './execute.ts'

export interface GameContext extends Context {
  readonly games: Games
}

/** A signed-in player's request that names a game. */
interface GameRequest {
  readonly user: string
  readonly params: { readonly id: string }
}

/** A handler that carries out a command on the game, and replies with its view. */
export function runCommand<Request extends GameRequest>(
  games: Games,
  commandOf: (request: Request) => Command | Promise<Command>,
): (request: Request) => Promise<View> {
  return async (request) =>
    viewOf(
      await games.execute(request.params.id, await commandOf(request), request.user),
      request.user,
    )
}

/** A handler that makes a game under the id that it is given. A repeat gets the same game. */
export function makeGame<Request extends Parameters<typeof idempotencyOf>[0] & { user: string }>(
  games: Games,
  make: (request: Request, id: string) => Promise<StoredGame>,
): (request: Request) => Promise<View> {
  return async (request) => {
    const key = idempotencyOf(request)
    const game = await make(request, key?.id ?? randomUUID()).catch((error: unknown) => {
      // The first try may have taken the last room under a limit.
      if (!key || !(error instanceof Refusal)) throw error
      return games.store.load(key.id).catch(() => Promise.reject(error))
    })
    return viewOf(game, request.user)
  }
}

/** The game, for a player who sits at it or has a key that works. */
export async function playingAt(games: Games, id: string, user: string): Promise<StoredGame> {
  const game = await games.store.load(id)
  requirePlayedSeat(game.table, user)
  return game
}

/** The game, for a player who sits at it. */
export async function seatedAt(games: Games, id: string, user: string): Promise<StoredGame> {
  const game = await games.store.load(id)
  requireSeat(game.table, user)
  return game
}

/** The game, for a player who may change what its table shares. */
export async function withSayAt(games: Games, id: string, user: string): Promise<StoredGame> {
  const game = await seatedAt(games, id, user)
  requireSay(game.table, user)
  return game
}
