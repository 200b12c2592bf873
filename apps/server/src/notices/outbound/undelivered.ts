import type { FailureCause } from '@nobunaga/protocol'

/** A receiver did not take a message. It holds no webhook's address, as that may be a secret. */
export class Undelivered extends Error {
  constructor(
    readonly why: FailureCause,
    readonly detail = '',
    /** The least wait before another try, in milliseconds, or `null` if none would help. */
    readonly retryAfter: number | null = 0,
    /** A mail relay's own words. */
    readonly reply?: string,
    /** What the host can do about it, for the log. */
    readonly cure?: string,
  ) {
    super(`${why} ${detail}`)
  }
}

/** An HTTP answer other than 2xx, with the beginning of its body. */
export interface HttpAnswer {
  readonly status: number
  readonly retryAfter?: string
  readonly body: string
}

/** What a receiver means by a status, where it is more than HTTP says. */
export type Meaning = 'gone' | 'forum' | 'busy'

export function refusedWith({ status, retryAfter }: HttpAnswer, meaning?: Meaning): Undelivered {
  const detail = String(status)
  if (meaning === 'gone' || meaning === 'forum') return new Undelivered(meaning, detail, null)
  if (status < 400) return new Undelivered('redirect', detail, null)
  const passing = meaning === 'busy' || status >= 500 || status === 408 || status === 429
  return new Undelivered('rejected', detail, passing ? waitOf(retryAfter) : null)
}

/** Why a connection failed, by the words of Node.js and OpenSSL. */
export function unconnected(code = '', message = ''): Undelivered {
  if (/CERT|LEAF/.test(code) || message.includes('certificate'))
    return new Undelivered('certificate', code)
  if (/^(ERR_SSL|ETLS)/.test(code) || message.includes('SSL routines'))
    return new Undelivered('tls', code)
  return new Undelivered(code === 'ETIMEDOUT' ? 'timeout' : 'unreachable', code)
}

/** `Retry-After` is either seconds or a date. */
function waitOf(header = ''): number {
  const ms = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()
  return ms > 0 ? ms : 0
}
