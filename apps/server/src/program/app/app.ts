import type { AddressInfo } from 'node:net'
import cookie from '@fastify/cookie'
import swagger from '@fastify/swagger'
import websocket from '@fastify/websocket'
import { LIMITS, Refusal } from '@nobunaga/protocol'
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify'
import { serializerCompiler } from 'fastify-type-provider-zod'
import { Incoming } from '../../base/http/incoming.ts'
import { parseJson } from '../../base/http/json.ts'
import { validatorCompiler } from '../../base/http/validate.ts'
import { Uptime } from '../../base/jobs/uptime.ts'
import { guardGames } from '../../play/games/secrecy.ts'
import { limitAddresses } from './limits.ts'
import { logRequests } from './log.ts'
import { drain } from './drain.ts'
import { OPENAPI } from './openapi.ts'
import { pages } from './pages.ts'
import { refuseUnreadable, sendProblem } from './problems.ts'
import { routes } from './routes.ts'
import { makeServices, stopServices, type ServerOptions, type Services } from './services.ts'

export interface App {
  readonly http: FastifyInstance
  readonly services: Services
  /** Listens, and begins to run jobs. */
  start(): Promise<void>
  /** Answers the requests under way, then stops. The database stays open. */
  stop(): Promise<void>
}

/** `checkReplies` holds every reply to its schema, which is too slow for anything but tests. */
export async function makeApp(parts: ServerOptions, { checkReplies = false } = {}): Promise<App> {
  const services = makeServices(parts)
  // Below a warning, Fastify tells only that it listens, and what clients did wrong.
  const level = parts.log.isLevelEnabled('warn') ? 'warn' : parts.log.level
  const loggerInstance: FastifyBaseLogger = parts.log.child({}, { level })
  const http = Fastify({
    loggerInstance,
    // An address may hold an invite or a sign-in link.
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: 60_000,
    trustProxy: parts.settings.TRUST_PROXY ?? false,
    http: { IncomingMessage: Incoming },
    // A logger of its own for each request costs more than its id is worth.
    childLoggerFactory: (logger) => logger,
    clientErrorHandler: refuseUnreadable,
    return503OnClosing: false,
    frameworkErrors: sendProblem,
  })
  http.removeAllContentTypeParsers()
  http.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_, body: Buffer, done) => {
    let value: unknown
    try {
      value = body.length > 0 ? parseJson(body, 'body') : undefined
    } catch (error) {
      return done(error as Refusal)
    }
    done(null, value)
  })
  http.setValidatorCompiler(validatorCompiler)
  http.setSerializerCompiler(checkReplies ? serializerCompiler : () => JSON.stringify)
  http.setErrorHandler(sendProblem)
  http.setNotFoundHandler(() => {
    throw new Refusal('not-found', 'There is nothing at this address.')
  })

  logRequests(http, parts.log)

  await http.register(cookie)
  await http.register(swagger, OPENAPI)
  await http.register(websocket, {
    options: { maxPayload: LIMITS.socketMessageBytes, clientTracking: false },
    preClose(done) {
      services.sockets.close()
      done()
    },
  })
  limitAddresses(http, services)
  guardGames(http, services)
  await http.register(
    (api, _, done) => {
      routes(api, services)
      done()
    },
    { prefix: '/api' },
  )
  await http.register((site) => pages(site, services, parts.files.web))

  const uptime = new Uptime(parts.database.db, parts.log)
  return {
    http,
    services,
    async start() {
      const { HOST: host, PORT: port } = parts.settings
      // A long backlog lets every socket of a restarted server come back at once.
      await http.listen({ host, port, backlog: 4096 })
      services.address.port = (http.server.address() as AddressInfo).port
      await uptime.start()
      await services.jobs.start()
    },
    async stop() {
      uptime.stop()
      await drain(http, services.sockets)
      await stopServices(services)
    },
  }
}
