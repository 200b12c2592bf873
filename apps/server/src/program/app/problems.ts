import { STATUS_CODES } from 'node:http'
import type { Socket } from 'node:net'
import { CODES, Refusal, type Code, type Problem } from '@nobunaga/protocol'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { DatabaseAway } from '../../base/db/errors.ts'

/** What Fastify's own refusals become. */
const BY_STATUS: Readonly<Partial<Record<number, [Code, string?]>>> = {
  403: ['not-found', 'There is nothing at this address.'],
  404: ['not-found', 'There is nothing at this address.'],
  413: ['too-large', 'The request’s body is too large.'],
  414: ['not-found', 'There is nothing at this address.'],
  415: ['unsupported-media-type', 'Send the body as application/json.'],
}

/** An outage is logged now and then, not with every request. */
const WARNING_GAP_MS = 10_000
let lastWarning = -Infinity

export function problemOf({ code, message, facts }: Refusal): Problem {
  const status = CODES[code]
  return { title: STATUS_CODES[status] ?? 'Error', status, code, detail: message, ...facts }
}

/** Answers any error with a problem document. */
export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = refusalOf(error)
  if (refusal.code === 'internal-error')
    request.log.error({ err: error, req: request }, 'A request failed')
  if (error instanceof DatabaseAway && performance.now() - lastWarning > WARNING_GAP_MS) {
    lastWarning = performance.now()
    request.log.warn({ cause: error.message }, 'The database cannot serve')
  }
  const problem = problemOf(refusal)
  if (problem.status === 429 || problem.status === 503)
    reply.header('retry-after', problem.retryAfter ?? 1)
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer')
  void reply.code(problem.status).type('application/problem+json').send(JSON.stringify(problem))
}

/** Answers what Node.js cannot read as a request, and so never hands on. */
export function refuseUnreadable({ code }: { code: string }, socket: Socket): void {
  const problem = problemOf(
    code === 'HPE_HEADER_OVERFLOW'
      ? new Refusal('too-large', 'The request’s address and headers are too large.')
      : new Refusal('bad-request', 'The request is not valid HTTP, or took too long to arrive.'),
  )
  const body = JSON.stringify(problem)
  const head = [
    `HTTP/1.1 ${problem.status} ${problem.title}`,
    'connection: close',
    'content-type: application/problem+json',
    `content-length: ${Buffer.byteLength(body)}`,
  ]
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`)
  socket.destroy()
}

function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error
  if (error instanceof DatabaseAway)
    return new Refusal('unavailable', 'The database cannot be reached. Try again in a moment.')
  const { statusCode = 500, message = '' } = error as { statusCode?: number; message?: string }
  if (statusCode >= 500)
    return new Refusal('internal-error', 'The server failed. Its log says why.')
  const [code, detail = message.slice(0, 200).toWellFormed()] = BY_STATUS[statusCode] ?? [
    'bad-request',
  ]
  return new Refusal(code, detail)
}
