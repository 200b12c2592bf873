import type { Context } from '../../base/context.ts'
import { handlers, type Request } from '../../base/http/api.ts'
import { networkOf } from '../../base/http/network.ts'
import { setSignInCookie } from './guard.ts'
import { findLink, makeLink, spendLink, voidLinks, type NewLink } from './links.ts'
import { idempotencyOf } from './idempotency.ts'
import { isCode, makeCode } from './short-code.ts'
import { lockAsCaller, lockUser, type SignIns } from './sign-ins.ts'

const CARRY_MS = 10 * 60_000

/** The links and codes that sign a player in somewhere else. */
export const linkRoutes = handlers((context: Context & { readonly signIns: SignIns }) => {
  const { database, clock, address, hub, rates, signIns } = context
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
      const key = idempotencyOf(request)
      const { crowded, ...signedIn } = await db.transaction().execute(async (trx) => {
        const made = await signIns.madeBy(trx, key?.secret)
        if (made) return { ...made, crowded: false }
        const link = await findLink(trx, secret, clock.now())
        const { user } = link
        await lockUser(trx, user.id)
        await spendLink(trx, link)
        const crowded = await signIns.endIdlest(trx, user.id)
        const userAgent = request.headers['user-agent']
        const token = await signIns.addBrowser(trx, user.id, userAgent, key?.secret)
        return { user, token, crowded }
      })
      if (crowded) signIns.announceEnd(signedIn.user.id)
      else hub.publish(signedIn.user.id, { topic: 'sign-ins' })
      // Signing in is a visit.
      await signIns.find(signedIn.token)
      setSignInCookie(reply, signedIn.token, address)
      return signedIn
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

    'GET /me/recovery-link': async ({ user }) => {
      const link = await db
        .selectFrom('sign_in_links')
        .select('created_at')
        .where('user_id', '=', user)
        .where('kind', '=', 'recovery')
        .executeTakeFirst()
      return { createdAt: link?.created_at.toISOString() ?? null }
    },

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
