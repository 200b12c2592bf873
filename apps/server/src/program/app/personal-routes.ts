import { Readable } from 'node:stream'
import { COOKIE } from '../../people/accounts/guard.ts'
import { handlers } from '../../base/http/api.ts'
import { eraseAccount } from '../data/erase.ts'
import { exportOf } from '../data/export.ts'
import type { Services } from './services.ts'

/** Taking one's data away. Both reach into every feature, so they sit above them all. */
export const personalRoutes = handlers((services: Services) => ({
  'GET /me/export': ({ user }, reply) =>
    reply
      .type('application/json; charset=utf-8')
      .header('content-disposition', 'attachment; filename="nobunaga-export.json"')
      .send(Readable.from(exportOf(services, user), { objectMode: false })),

  'DELETE /me': async ({ user }, reply) => {
    await eraseAccount(services, user)
    reply.clearCookie(COOKIE)
  },
}))
