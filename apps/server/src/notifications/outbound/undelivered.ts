import type { FailureCause } from '@nobunaga/protocol'

/** A receiver did not take a message. It holds no address, as one may be a secret. */
export class Undelivered extends Error {
  constructor(
    readonly why: FailureCause,
    readonly detail = '',
    /** The least wait before another try, in milliseconds, or `null` if none would help. */
    readonly retryAfter: number | null = 0,
  ) {
    super(`${why} ${detail}`)
  }
}

/** What an HTTP status other than 2xx comes to. */
export function refusedWith(status: number, retryAfter: string | undefined): Undelivered {
  if (status < 400) return new Undelivered('redirect', String(status), null)
  const passing = status >= 500 || status === 408 || status === 429
  return new Undelivered('rejected', String(status), passing ? waitOf(retryAfter) : null)
}

/** `Retry-After` is either seconds or a date. */
function waitOf(header = ''): number {
  const ms = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()
  return ms > 0 ? ms : 0
}
