import { LIMITS, Refusal } from '@nobunaga/protocol'
import type { Context } from '../../base/context.ts'
import { handlers } from '../../base/http/api.ts'
import { COOKIE } from './guard.ts'
import { voidLinks } from './links.ts'
import { idempotencyOf } from './idempotency.ts'
import { signInsOf } from './sign-in-list.ts'
import { lockAsCaller, type SignIns } from './sign-ins.ts'

/** Seeing and ending sign-ins, and tokens for programs. */
export const signInRoutes = handlers((context: Context & { readonly signIns: SignIns }) => {
  const { signIns } = context
  const { db } = context.database

  return {
    'GET /me/sign-ins': async ({ user, signIn }) => ({
      signIns: await signInsOf(db, user, signIn?.id),
    }),

    'DELETE /me/sign-ins/:id': async (request, reply) => {
      const { user, params, signIn: own, headers } = request
      const { id } = params
      const endedOwn = await db.transaction().execute(async (trx) => {
        // Listed under the lock, or a sign-in that is being made would outlive "all others".
        await lockAsCaller(trx, request)
        const ended = (await signInsOf(trx, user, own?.id)).filter((signIn) =>
          signIn.current ? [signIn.id, 'current'].includes(id) : [signIn.id, 'others'].includes(id),
        )
        if (ended.length === 0 && id !== 'others')
          throw new Refusal('no-such-sign-in', 'You have no sign-in with this id.')

        // Whoever is shut out must not come back by a link that they made or saw.
        if (id === 'others') await voidLinks(trx, user, 'carry', 'mail', 'host')
        else if (!ended[0]?.current) await voidLinks(trx, user, 'carry')
        const ids = ended.map((signIn) => signIn.id)
        if (ids.length > 0) await trx.deleteFrom('sign_ins').where('id', 'in', ids).execute()
        return ended[0]?.current
      })
      signIns.announceEnd(user)
      if (endedOwn && !headers.authorization) reply.clearCookie(COOKIE)
    },

    'POST /me/tokens': async (request) => {
      const { user, body } = request
      const key = idempotencyOf(request)
      const token = await db.transaction().execute(async (trx) => {
        await lockAsCaller(trx, request)
        const made = await signIns.madeBy(trx, key?.secret)
        if (made) return made.token
        const tokens = (await signInsOf(trx, user)).filter(({ kind }) => kind === 'token')
        if (tokens.length >= LIMITS.tokens)
          throw new Refusal('too-many-tokens', `You have ${LIMITS.tokens} tokens. End one first.`)
        const { name: label, scope } = body
        return signIns.add(trx, { user, kind: 'token', scope, label }, key?.secret)
      })
      context.hub.publish(user, { topic: 'sign-ins' })
      return { token }
    },
  }
})
