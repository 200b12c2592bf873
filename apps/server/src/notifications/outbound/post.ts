import { lookup } from 'node:dns'
import { request as plainRequest, type OutgoingHttpHeaders } from 'node:http'
import { request as secureRequest } from 'node:https'
import type { LookupFunction } from 'node:net'
import { VERSION } from '../../version.ts'
import { clearanceOf, isPublicAddress } from './guard.ts'
import { refusedWith, Undelivered } from './undelivered.ts'

const TIMEOUT_MS = 10_000

export interface Post {
  readonly url: string
  readonly headers: OutgoingHttpHeaders
  readonly body: string | Buffer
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

/** The only way out for an address that a player gave. It follows no redirect, and reads no body. */
export function post(
  { url, headers, body }: Post,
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
    request.on('response', ({ statusCode = 0, headers }) => {
      if (statusCode >= 200 && statusCode < 300) resolve()
      else reject(refusedWith(statusCode, headers['retry-after']))
      request.destroy()
    })
    request.on('error', (error: NodeJS.ErrnoException) => {
      reject(error instanceof Undelivered ? error : new Undelivered('unreachable', error.code))
    })
    request.on('close', () => {
      clearTimeout(timer)
      reject(new Undelivered('unreachable'))
    })
    request.end(body)
  })
}
