import { randomUUID } from 'node:crypto'
import { Refusal, type WayIn } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import { handlers } from '../../base/http/api.ts'
import { readAlike } from '../../table/seats/names.ts'
import { setSignInCookie } from './guard.ts'
import { idempotencyOf } from './idempotency.ts'
import { lockUser, type SignIns } from './sign-ins.ts'

interface Dependencies extends Context {
  readonly signIns: SignIns
  /** Shows the new name at the user's tables. */
  readonly onRenamed: (user: string) => Promise<void>
  readonly letsIn: (invitation: WayIn) => Promise<boolean>
}

export const userRoutes = handlers((context: Dependencies) => {
  const { database, clock, address, signIns, onRenamed } = context
  const { db } = database

  return {
    'POST /users': async (request, reply) => {
      if (context.settings.SIGN_UP === 'closed')
        throw new Refusal('sign-up-closed', 'This server takes no new players. Ask its host.')
      const { invitation } = request.body
      if (
        context.settings.SIGN_UP === 'invitation' &&
        !(invitation && (await context.letsIn(invitation)))
      )
        throw new Refusal(
          'invitation-needed',
          'New players need a table’s or a group’s link, or a table code.',
        )
      const key = idempotencyOf(request)
      const user = { id: key?.id ?? randomUUID(), name: request.body.name }
      const signedIn = await db.transaction().execute(async (trx) => {
        const created_at = new Date(clock.now())
        const made = await trx
          .insertInto('users')
          .values({ ...user, created_at })
          .onConflict((conflict) => conflict.doNothing())
          .returning('id')
          .executeTakeFirst()
        if (!made) return signIns.madeBy(trx, key?.secret)
        const userAgent = request.headers['user-agent']
        return { user, token: await signIns.addBrowser(trx, user.id, userAgent, key?.secret) }
      })
      if (!signedIn) throw new Refusal('not-signed-in', 'The sign-in that this key made has ended.')
      setSignInCookie(reply, signedIn.token, address)
      return signedIn
    },

    'GET /me': async ({ user: id }) => {
      if (!id) return { user: null }
      const row = await db
        .selectFrom('users')
        .select('name')
        .where('id', '=', id)
        .executeTakeFirst()
      return { user: row?.name ? { id, name: row.name } : null }
    },

    'PATCH /me': async ({ user: id, body: { name } }) => {
      await db.transaction().execute(async (trx) => {
        const before = await lockUser(trx, id)
        const renamed_at = readAlike(before.name, name) ? undefined : new Date(clock.now())
        await trx.updateTable('users').set({ name, renamed_at }).where('id', '=', id).execute()
      })
      await onRenamed(id)
      return { user: { id, name } }
    },
  }
})
