import type { Blocks } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import { handlers } from '../../base/http/api.ts'
import type { Departure } from '../../base/jobs/kinds.ts'
import { toldApart } from '../../table/seats/names.ts'
import { block, blocksOf, unblock } from './blocks.ts'

interface Dependencies extends Context {
  readonly clearTables: (departure: Departure) => Promise<void>
  /** Has the player's games read anew who blocks them. */
  readonly touchGames: (player: string) => Promise<unknown>
}

export const blockRoutes = handlers(
  ({ database: { db }, clock, hub, clearTables, touchGames }: Dependencies) => {
    const list = async (user: string): Promise<Blocks> => ({
      blocked: toldApart(await blocksOf(db, user)),
    })

    function changed(user: string): Promise<Blocks> {
      hub.publish(user, { topic: 'home' })
      hub.publish(user, { topic: 'blocks' })
      return list(user)
    }

    return {
      'GET /me/blocks': ({ user }) => list(user),

      'PUT /me/blocks/:player': async ({ user, params }) => {
        await block(db, user, params.player, clock.now())
        await touchGames(params.player)
        await clearTables({ user: params.player, inviter: user })
        return changed(user)
      },

      'DELETE /me/blocks/:player': async ({ user, params }) => {
        if (await unblock(db, user, params.player)) await touchGames(params.player)
        return changed(user)
      },
    }
  },
)
