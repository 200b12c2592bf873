import type { Blocks } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import { handlers } from '../../base/http/api.ts'
import type { Departure } from '../../base/jobs/kinds.ts'
import { toldApart } from '../../table/seats/names.ts'
import { block, blocksOf, unblock } from './blocks.ts'

interface Dependencies extends Context {
  readonly clearTables: (departure: Departure) => Promise<void>
}

export const blockRoutes = handlers(
  ({ database: { db }, clock, hub, clearTables }: Dependencies) => {
    const list = async (user: string): Promise<Blocks> => ({
      blocked: toldApart(await blocksOf(db, user)),
    })

    function changed(user: string): Promise<Blocks> {
      hub.publish(user, { topic: 'home' })
      return list(user)
    }

    return {
      'GET /me/blocks': ({ user }) => list(user),

      'PUT /me/blocks/:player': async ({ user, params }) => {
        await block(db, user, params.player, clock.now())
        await clearTables({ user: params.player, inviter: user })
        return changed(user)
      },

      'DELETE /me/blocks/:player': async ({ user, params }) => {
        await unblock(db, user, params.player)
        return changed(user)
      },
    }
  },
)
