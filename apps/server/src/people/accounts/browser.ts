import type { SignedIn, User } from '@nobunaga/protocol'
import type { FastifyReply } from 'fastify'
import type { Context } from '../../base/context.ts'
import type { Db } from '../../base/db/database.ts'
import { setSignInCookie } from './guard.ts'
import { idempotencyOf, type KeyedRequest } from './idempotency.ts'
import type { SignIns } from './sign-ins.ts'

/** Signs a browser in as whom `prove` finds. That locks the account, and spends what was shown. */
export async function signBrowserIn(
  { database, address, hub, signIns }: Context & { readonly signIns: SignIns },
  request: KeyedRequest,
  reply: FastifyReply,
  prove: (trx: Db) => Promise<User>,
): Promise<SignedIn> {
  const key = idempotencyOf(request)
  const { crowded, ...signedIn } = await database.db.transaction().execute(async (trx) => {
    const made = await signIns.madeBy(trx, key?.secret)
    if (made) return { ...made, crowded: false }
    const user = await prove(trx)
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
}
