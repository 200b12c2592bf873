import { createHash } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import { uuidOf } from '../../base/db/database.ts'
import { COOKIE } from './guard.ts'

/** Without a sign-in, the key alone guards what it makes. */
const SECRET_KEY_LENGTH = 32

export type KeyedRequest = Pick<
  FastifyRequest,
  'headers' | 'cookies' | 'routeOptions' | 'url' | 'body'
>

/** What a write names its outcome by. A repeat then meets that outcome, and makes no second one. */
export interface Idempotency {
  readonly id: string
  readonly secret: string
}

/** The same for the same request, sign-in and `Idempotency-Key`, and no one else can work it out. */
export function idempotencyOf(request: KeyedRequest): Idempotency | undefined {
  const { headers, cookies, routeOptions, url, body } = request
  const key = headers['idempotency-key']
  const open = routeOptions.config.route?.needs === 'nothing'
  const caller = open ? undefined : [headers.authorization, cookies[COOKIE]]
  if (!key || (!caller && key.length < SECRET_KEY_LENGTH)) return undefined
  const secret = createHash('sha256')
    .update(JSON.stringify([key, caller, url]))
    .update(body instanceof Uint8Array ? body : JSON.stringify(body ?? null))
    .digest('base64url')
  return { id: uuidOf(secret), secret }
}
