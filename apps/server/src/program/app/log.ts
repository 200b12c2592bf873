import type { FastifyInstance, FastifyRequest } from 'fastify'
import { destination, pino, stdTimeFunctions, type DestinationStream, type Logger } from 'pino'

/** Lines of JSON on standard error. Errors and requests are written by naming what goes in. */
export function makeLog(level: string, stream: DestinationStream = standardError()): Logger {
  const serializers = {
    err: describeError,
    // The route's pattern stands in for the address, which may hold an invite or a sign-in link.
    req: ({ method, routeOptions }: Partial<FastifyRequest>) => ({
      method,
      route: routeOptions?.url,
    }),
  }
  return pino({ level, serializers, timestamp: stdTimeFunctions.isoTime }, stream)
}

/** At the level `debug`, a line for each request. */
export function logRequests(http: FastifyInstance, log: Logger): void {
  if (!log.isLevelEnabled('debug')) return
  http.addHook('onResponse', (req, { statusCode: status, elapsedTime }, done) => {
    log.debug({ req, status, ms: Math.round(elapsedTime), ip: req.ip }, 'Answered')
    done()
  })
}

/** Drivers hang a query's parameters on their errors, and Node.js the bytes of a bad request. */
function describeError(error: unknown, causes = 3): object {
  if (!(error instanceof Error)) return { message: withoutSecrets(String(error)) }
  return {
    type: error.constructor.name,
    code: (error as NodeJS.ErrnoException).code,
    message: withoutSecrets(error.message),
    stack: withoutSecrets(error.stack ?? ''),
    cause: error.cause && causes > 0 ? describeError(error.cause, causes - 1) : undefined,
  }
}

/** Cuts addresses down to their host, and blanks what is as long and random as a token. */
function withoutSecrets(text: string): string {
  return text
    .replace(/\b((?:https?|smtps?|postgres(?:ql)?):\/\/)(?:\S*@)?([^\s/?#]*)\S*/g, '$1$2')
    .replace(/\?\w+=\S*/g, '?…')
    .replace(/[\w-]{43,}/g, '…')
}

/** A log that cannot be written, as on a full disk, must not end the server or fill its memory. */
function standardError(): DestinationStream {
  return destination({ dest: 2, sync: true, maxLength: 1_048_576 }).on('error', () => undefined)
}
