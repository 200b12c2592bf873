import { RUNGS } from '@nobunaga/bots'
import { resolveRules } from '@nobunaga/engine'
import { Refusal } from '@nobunaga/protocol'
import { opening } from '../../play/games/open.ts'
import { makeGame, type GameContext } from '../../play/games/requests.ts'
import { handlers } from '../../base/http/api.ts'
import { climbedBy } from './climbed.ts'

export const ladderRoutes = handlers(({ games, database: { db } }: GameContext) => ({
  'GET /ladder': () => ({ rungs: RUNGS }),

  'GET /me/ladder': async ({ user }) => ({ rungs: RUNGS, climbed: await climbedBy(db, user) }),

  'POST /me/ladder/games': makeGame(games, async ({ user: by, body }, id) => {
    const reached = Math.min((await climbedBy(db, by)) + 1, RUNGS.length)
    const { rung = reached } = body
    const table = rung <= reached && RUNGS[rung - 1]
    if (!table) throw new Refusal('rung-not-reached', `You have reached rung ${reached}.`)
    const { bots, ...options } = table
    // Open hands let the board show what each choice would do.
    const rules = resolveRules({ ...options, hands: 'open' })
    const sitters = bots.map((bot) => ({ bot }))
    return games.create(id, {
      events: opening({ by, seats: bots.length + 1, rules, rung }, sitters),
    })
  }),
}))
