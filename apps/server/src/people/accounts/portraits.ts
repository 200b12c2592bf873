import type { Context } from '../../base/context.ts'
import { handlers } from '../../base/http/api.ts'
import { lockUser } from './sign-ins.ts'

interface Dependencies extends Context {
  /** Shows the new portrait at the user's tables. */
  readonly onChosen: (user: string) => Promise<void>
}

export const portraitRoutes = handlers(({ database: { db }, onChosen }: Dependencies) => ({
  'GET /me/portrait': ({ user }) =>
    db.selectFrom('users').select('portrait').where('id', '=', user).executeTakeFirstOrThrow(),

  'PUT /me/portrait': async ({ user, body: { portrait } }) => {
    await db.transaction().execute(async (trx) => {
      // It refuses an account that has just been erased.
      await lockUser(trx, user)
      await trx.updateTable('users').set({ portrait }).where('id', '=', user).execute()
    })
    await onChosen(user)
    return { portrait }
  },
}))
