import { canHavePasskeys, LIMITS, Refusal } from '@nobunaga/protocol'
import type { FastifyRequest } from 'fastify'
import type { Context } from '../../../base/context.ts'
import { uuidOf, type Db } from '../../../base/db/database.ts'
import { handlers } from '../../../base/http/api.ts'
import { signBrowserIn } from '../browser.ts'
import { deviceOf } from '../device.ts'
import { recoveryMadeAt } from '../links.ts'
import { hashOf } from '../secret.ts'
import { lockAsCaller, lockUser, type SignIns } from '../sign-ins.ts'
import { keepChallenge, spendChallenge, type Challenge } from './challenges.ts'
import { passkeyOfferOf, passkeysOf } from './store.ts'

interface Dependencies extends Context {
  readonly signIns: SignIns
  readonly canBeMailed: (user: string) => Promise<boolean>
}

/** The library is large, and a server on a home network never needs it. */
const webauthn = (): Promise<typeof import('./webauthn.ts')> => import('./webauthn.ts')

const unknownPasskey = (): Refusal =>
  new Refusal('no-such-passkey', 'No account here has this passkey.')

export const passkeyRoutes = handlers((context: Dependencies) => {
  const { address, clock, hub, canBeMailed } = context
  const { db } = context.database

  /** Where the page is. One of another site has been refused before. */
  function siteOf({ headers }: Pick<FastifyRequest, 'headers'>): URL {
    const origin = headers.origin ?? address.url
    if (URL.canParse(origin) && canHavePasskeys(origin)) return new URL(origin)
    throw new Refusal('passkeys-off', 'Passkeys need a domain with HTTPS, or localhost.')
  }

  async function spend(trx: Db, challenge: Challenge): Promise<void> {
    if (!(await spendChallenge(trx, challenge, clock.now())))
      throw new Refusal('bad-passkey', 'Its challenge is unknown, has expired, or has been used.')
  }

  function refuseOneMore(held: readonly unknown[]): void {
    if (held.length >= LIMITS.passkeys)
      throw new Refusal('too-many-passkeys', `You have ${LIMITS.passkeys} passkeys. Remove one.`)
  }

  return {
    'GET /me/passkeys': async ({ user }) => {
      const passkeys = await passkeysOf(db, user)
      const needsNone =
        passkeys.length > 0 ||
        (await passkeyOfferOf(db, user)) ||
        (await recoveryMadeAt(db, user)) ||
        (await canBeMailed(user))
      return { passkeys, offer: !needsNone }
    },

    'PUT /me/passkey-offer': async ({ user }) => {
      await db
        .insertInto('passkey_offers')
        .values({ user_id: user, at: new Date(clock.now()) })
        .onConflict((conflict) => conflict.doNothing())
        .execute()
      hub.publish(user, { topic: 'sign-ins' })
    },

    'POST /me/passkeys/options': async (request) => {
      const { user } = request
      const site = siteOf(request)
      const { name } = await lockUser(db, user)
      const held = await db
        .selectFrom('passkeys')
        .select('credential_id')
        .where('user_id', '=', user)
        .execute()
      refuseOneMore(held)
      const credentials = held.map(({ credential_id }) => credential_id)
      const options = await (await webauthn()).optionsToMake(site, { id: user, name }, credentials)
      await keepChallenge(db, { challenge: options.challenge, user }, clock.now())
      return { ...options }
    },

    'POST /me/passkeys': async (request) => {
      const { user, body, headers } = request
      const site = siteOf(request)
      const { challenge, ...credential } = await (await webauthn()).checkMade(site, body)
      const id = uuidOf(hashOf(body.id))
      await db.transaction().execute(async (trx) => {
        await lockAsCaller(trx, request)
        const held = await passkeysOf(trx, user)
        if (held.some((passkey) => passkey.id === id)) return
        refuseOneMore(held)
        await spend(trx, { challenge, user })
        const made = await trx
          .insertInto('passkeys')
          .values({
            ...credential,
            id,
            user_id: user,
            domain: site.hostname,
            label: deviceOf(headers['user-agent']),
            created_at: new Date(clock.now()),
          })
          .onConflict((conflict) => conflict.doNothing())
          .returning('id')
          .executeTakeFirst()
        if (!made) throw new Refusal('bad-passkey', 'This passkey belongs to another account.')
      })
      hub.publish(user, { topic: 'sign-ins' })
      return { id }
    },

    'DELETE /me/passkeys/:id': async (request) => {
      const { user, params } = request
      await db.transaction().execute(async (trx) => {
        await lockAsCaller(trx, request)
        if (!(await passkeysOf(trx, user)).some(({ id }) => id === params.id))
          throw new Refusal('no-such-passkey', 'You have no passkey with this id.')
        await trx.deleteFrom('passkeys').where('id', '=', params.id).execute()
      })
      hub.publish(user, { topic: 'sign-ins' })
    },

    'POST /sign-ins/passkey/options': async (request) => {
      const site = siteOf(request)
      const options = await (await webauthn()).optionsToSignIn(site)
      await keepChallenge(db, { challenge: options.challenge, user: null }, clock.now())
      return { ...options }
    },

    'POST /sign-ins/passkey': async (request, reply) => {
      const { body } = request
      const site = siteOf(request)
      const { checkProof } = await webauthn()
      return signBrowserIn(context, request, reply, async (trx) => {
        const find = trx
          .selectFrom('passkeys')
          .selectAll()
          .where('credential_id', '=', body.id)
          .where('domain', '=', site.hostname)
        const { user_id: id } = await find.executeTakeFirstOrThrow(unknownPasskey)
        const { name } = await lockUser(trx, id)
        // It may have been used or removed while this waited for the lock.
        const passkey = await find.where('user_id', '=', id).executeTakeFirstOrThrow(unknownPasskey)
        const known = { ...passkey, counter: Number(passkey.counter) }
        const { challenge, counter } = await checkProof(site, body, known)
        await spend(trx, { challenge, user: null })
        const used = { counter, used_at: new Date(clock.now()) }
        await trx.updateTable('passkeys').set(used).where('id', '=', passkey.id).execute()
        return { id, name }
      })
    },
  }
})
