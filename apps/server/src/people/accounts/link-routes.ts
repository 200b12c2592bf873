import type { Context } from '../../base/context.ts'
import { handlers, type Request } from '../../base/http/api.ts'
import { networkOf } from '../../base/http/network.ts'
import { signBrowserIn } from './browser.ts'
import { findLink, makeLink, recoveryMadeAt, spendLink, voidLinks, type NewLink } from './links.ts'
import { isCode, makeCode } from './short-code.ts'
import { lockAsCaller, lockUser, type SignIns } from './sign-ins.ts'

const CARRY_MS = 10 * 60_000

/** The links and codes that sign a player in somewhere else. */
export const linkRoutes = handlers((context: Context & { readonly signIns: SignIns }) => {
  const { database, clock, address, hub, rates } = context
  const { db } = database

  /** Only codes are counted, as friends behind one address may follow any number of links. */
  function offered(request: Request<'POST /sign-ins'>): string {
    const { secret } = request.body
    if (isCode(secret)) rates.take('guess', networkOf(request))
    return secret
  }

  const replaceLink = (request: Request<'POST /me/sign-in-link'>, link: NewLink): Promise<string> =>
    db.transaction().execute(async (trx) => {
      await lockAsCaller(trx, request)
      await voidLinks(trx, link.user, link.kind)
      return makeLink(trx, address.url, link)
    })

  return {
    'POST /sign-ins/preview': async (request) => ({
      user: (await findLink(db, offered(request), clock.now())).user,
    }),

    'POST /sign-ins': async (request, reply) => {
      const secret = offered(request)
      return signBrowserIn(context, request, reply, async (trx) => {
        const link = await findLink(trx, secret, clock.now())
        await lockUser(trx, link.user.id)
        await spendLink(trx, link)
        return link.user
      })
    },

    'POST /me/sign-in-link': async (request) => {
      const { user } = request
      const now = clock.now()
      const code = makeCode()
      const url = await replaceLink(request, {
        user,
        kind: 'carry',
        now,
        lifetimeMs: CARRY_MS,
        code,
      })
      return { url, code, expiresAt: new Date(now + CARRY_MS).toISOString() }
    },

    'GET /me/recovery-link': async ({ user }) => ({ createdAt: await recoveryMadeAt(db, user) }),

    'POST /me/recovery-link': async (request) => {
      const { user } = request
      const now = clock.now()
      const url = await replaceLink(request, { user, kind: 'recovery', now, lifetimeMs: null })
      hub.publish(user, { topic: 'sign-ins' })
      return { url, createdAt: new Date(now).toISOString() }
    },

    'DELETE /me/recovery-link': async ({ user }) => {
      await voidLinks(db, user, 'recovery')
      hub.publish(user, { topic: 'sign-ins' })
    },
  }
})
