import { Readable } from 'node:stream'
import { COOKIE, SIGNED_IN, userOf } from '../accounts/guard.ts'
import { NO_CONTENT, type Api } from '../http/api.ts'
import { eraseAccount } from './erase.ts'
import { exportOf } from './export.ts'
import type { Services } from './services.ts'

/** Taking one's data away. Both reach into every feature, so they sit above them all. */
export function personalRoutes(api: Api, services: Services): void {
  api.get(
    '/me/export',
    {
      config: { rate: 'export' },
      schema: { summary: 'All of one’s data, as a file', security: SIGNED_IN },
    },
    (request, reply) =>
      reply
        .type('application/json; charset=utf-8')
        .header('content-disposition', 'attachment; filename="nobunaga-export.json"')
        .send(Readable.from(exportOf(services, userOf(request)), { objectMode: false })),
  )

  api.delete(
    '/me',
    { schema: { summary: 'Erase one’s account', security: SIGNED_IN, response: NO_CONTENT } },
    async (request, reply) => {
      await eraseAccount(services, userOf(request))
      return reply.clearCookie(COOKIE).code(204).send()
    },
  )
}
