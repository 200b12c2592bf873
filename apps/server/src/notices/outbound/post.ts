import { lookup } from 'node:dns'
import { request as plainRequest, type OutgoingHttpHeaders } from 'node:http'
import { request as secureRequest } from 'node:https'
import type { LookupFunction } from 'node:net'
import { VERSION } from '../../base/version.ts'
import { clearanceOf, isPublicAddress } from './guard.ts'
import {
  refusedWith,
  unconnected,
  Undelivered,
  type HttpAnswer,
  type Meaning,
} from './undelivered.ts'

const TIMEOUT_MS = 10_000
/** Enough of a refusal's body for a service's error code. It is shown to no one. */
const BODY_LENGTH = 1000

export interface Post {
  readonly url: string
  readonly headers: OutgoingHttpHeaders
  readonly body: string | Buffer
  readonly meaningOf?: (answer: HttpAnswer) => Meaning | undefined
}

/** The addresses that are checked are the very ones that the socket then connects to. */
const publicLookup: LookupFunction = (host, options, done) => {
  lookup(host, { ...options, all: true }, (error, found) => {
    if (error) return done(error, [])
    const [first] = found
    if (!first || !found.every(({ address }) => isPublicAddress(address)))
      return done(new Undelivered('forbidden-address', '', null), [])
    return options.all ? done(null, found) : done(null, first.address, first.family)
  })
}

/** The only way out for an address that a player gave. It follows no redirect. */
export function post(
  { url, headers, body, meaningOf }: Post,
  allowed: readonly string[],
  signal?: AbortSignal,
): Promise<void> {
  const target = new URL(url)
  const clearance = clearanceOf(target, allowed)
  return new Promise((resolve, reject) => {
    if (clearance === 'forbidden') throw new Undelivered('forbidden-address', '', null)
    const request = (target.protocol === 'https:' ? secureRequest : plainRequest)(target, {
      method: 'POST',
      headers: { 'user-agent': `Nobunaga/${VERSION}`, ...headers },
      // A kept connection would skip the look-up.
      agent: false,
      lookup: clearance === 'listed' ? undefined : publicLookup,
      signal,
    })
    const timer = setTimeout(() => request.destroy(new Undelivered('timeout')), TIMEOUT_MS)
    let answer: HttpAnswer | undefined
    request.on('response', (response) => {
      const { statusCode: status = 0, headers } = response
      if (status >= 200 && status < 300) {
        resolve()
        return request.destroy()
      }
      const head = { status, retryAfter: headers['retry-after'], body: '' }
      answer = head
      response.setEncoding('utf8').on('data', (text: string) => {
        head.body += text
        if (head.body.length >= BODY_LENGTH) request.destroy()
      })
      return response.on('end', () => request.destroy())
    })
    request.on('error', (error: NodeJS.ErrnoException) => {
      if (!answer)
        reject(error instanceof Undelivered ? error : unconnected(error.code, error.message))
    })
    request.on('close', () => {
      clearTimeout(timer)
      reject(answer ? refusedWith(answer, meaningOf?.(answer)) : new Undelivered('unreachable'))
    })
    request.end(body)
  })
}
