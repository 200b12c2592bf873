import { LIMITS } from '@nobunaga/protocol'
import { hashOf } from '../../people/accounts/secret.ts'
import type { Context } from '../../base/context.ts'
import { handlers } from '../../base/http/api.ts'
import { badFields } from '../../base/http/validate.ts'
import { isPushKey } from '../channels/push.ts'
import {
  announceChannel,
  channelsOf,
  dropChannel,
  dropEndedPush,
  showChannel,
} from '../channels/store.ts'
import { addChannel } from './actions.ts'

export const pushRoute = handlers((context: Context) => {
  const { db } = context.database

  return {
    'PUT /me/push': async (request) => {
      const user = request.user
      const { endpoint, keys, language, replaces } = request.body
      if (!isPushKey(keys.p256dh))
        throw badFields({ field: 'keys.p256dh', cause: 'must be a P-256 public key' })
      const site = context.address.url
      const channel = await addChannel(context, {
        user_id: user,
        sign_in_id: request.signIn?.id,
        kind: 'push',
        address: endpoint,
        place: `push ${hashOf(endpoint)}`,
        language,
        push: { p256dh: keys.p256dh.replace(/=/g, ''), auth: keys.auth.replace(/=/g, ''), site },
      })

      // A renewal leaves any other that has ended to the browser whose it was.
      if (!replaces) await dropEndedPush(db, request.signIn?.id)
      // One from the server's former address would show each notice a second time.
      const devices = (await channelsOf(db, user)).filter(({ push }) => push)
      const kept = devices
        .filter(
          ({ id, push, address }) =>
            push?.site === site && (id === channel.id || address !== replaces),
        )
        .slice(-LIMITS.pushDevices)
      for (const old of devices) if (!kept.includes(old)) await dropChannel(db, 'id', old.id)
      await announceChannel(context, channel)
      return showChannel(channel)
    },
  }
})
