import type { Code, Problem } from '@nobunaga/protocol'
import { setClockBy } from './time.ts'

const TIMEOUT_MS = 20_000
const RETRY_PAUSES_MS = [400, 1200, 2400]

/** A refusal by the server, or `offline` where no answer came. */
export class ApiError extends Error {
  constructor(
    readonly code: Code | 'offline',
    readonly problem?: Problem,
  ) {
    super(problem?.detail ?? code)
  }

  /** The request may have been carried out, and may work if it is sent again. */
  get unanswered(): boolean {
    return this.code === 'offline' || this.code === 'unavailable'
  }
}

export function refusedAs(error: unknown, ...codes: ApiError['code'][]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code)
}

interface Options {
  /** Sends an unanswered request again. Only `GET` does so unless told that it is safe. */
  retry?: boolean
  /** Lets the request outlive the page. */
  keepalive?: boolean
  /** Asks for no reply, where the socket brings the same news. */
  minimal?: boolean
}

async function request<T>(method: string, path: string, body: unknown, how: Options): Promise<T> {
  for (const pause of how.retry ? RETRY_PAUSES_MS : []) {
    try {
      return await send<T>(method, path, body, how)
    } catch (error) {
      if (!(error instanceof ApiError && error.unanswered && navigator.onLine)) throw error
      await new Promise((resolve) => setTimeout(resolve, pause))
    }
  }
  return send<T>(method, path, body, how)
}

async function send<T>(method: string, path: string, body: unknown, how: Options): Promise<T> {
  const file = body instanceof Blob
  let response: Response
  let text: string
  try {
    response = await fetch(`/api${path}`, {
      method,
      keepalive: how.keepalive,
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...(body !== undefined && {
        headers: {
          'content-type': file ? 'application/octet-stream' : 'application/json',
          ...(how.minimal && { prefer: 'return=minimal' }),
        },
        body: file ? body : JSON.stringify(body),
      }),
    })
    text = await response.text()
  } catch {
    throw new ApiError('offline')
  }
  setClockBy(response)
  const json = response.headers.get('content-type')?.includes('json')
  if (response.ok && text === '') return undefined as T
  // Anything but JSON comes from a proxy or a captive portal, not from our server.
  if (!json) throw new ApiError(response.status === 413 ? 'too-large' : 'unavailable')
  if (response.ok) return JSON.parse(text) as T
  const problem = JSON.parse(text) as Partial<Problem>
  throw problem.code ? new ApiError(problem.code, problem as Problem) : new ApiError('unavailable')
}

function writer(method: string) {
  return <T = void>(path: string, body?: unknown, how: Options = {}): Promise<T> =>
    request(method, path, body, how)
}

/** Paths are below `/api`. A `Blob` is sent as it is, and any other body as JSON. */
export const api = {
  get: <T>(path: string): Promise<T> => request('GET', path, undefined, { retry: true }),
  post: writer('POST'),
  put: writer('PUT'),
  patch: writer('PATCH'),
  delete: writer('DELETE'),
}
