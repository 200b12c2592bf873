import { TRIAL } from '@nobunaga/bots'
import { resolveRules } from '@nobunaga/engine'
import { Refusal } from '@nobunaga/protocol'
import { handlers } from '../../base/http/api.ts'
import { lockUser } from '../../people/accounts/sign-ins.ts'
import { opening } from '../../play/games/open.ts'
import { makeGame, type GameContext } from '../../play/games/requests.ts'
import { announceName } from '../../play/sockets/announce.ts'
import { sharedTallies, standingsOf } from './standings.ts'

export const programRoutes = handlers((context: GameContext) => {
  const { games, database } = context
  const { db } = database
  const tallies = sharedTallies(db, context.clock)

  return {
    'PUT /me/program': async ({ user }) => {
      await db.transaction().execute(async (trx) => {
        // It refuses an account that has just been erased.
        await lockUser(trx, user)
        await trx.updateTable('users').set({ program: true }).where('id', '=', user).execute()
      })
      await announceName(context, user)
    },

    'POST /me/trials': makeGame(games, async ({ user: by }, id) => {
      const { program } = await db
        .selectFrom('users')
        .select('program')
        .where('id', '=', by)
        .executeTakeFirstOrThrow()
      if (!program)
        throw new Refusal('not-a-program', 'Mark this account first, with PUT /api/me/program.')
      const { bots, ...options } = TRIAL
      // Our levels count cards, so a program is spared that.
      const rules = resolveRules({ ...options, hands: 'open' })
      const sitters = bots.map((bot) => ({ bot }))
      return games.create(id, {
        events: opening({ by, seats: bots.length + 1, rules, trial: true }, sitters),
      })
    }),

    'GET /programs': async () => standingsOf(await tallies()),
  }
})
