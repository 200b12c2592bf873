import type { Code, Problem, RouteInput, RouteName, RouteReply } from '@nobunaga/protocol'
import { UNATTENDED_HEADER } from '@nobunaga/protocol'
import { promiseTimeout } from '@vueuse/core'
import { isAttended } from './attention.ts'
import { dropEarly, holdEarly, takeEarly } from './early.ts'
import { withKey } from './idempotency.ts'
import { awaitAnswer, heardFromServer } from './silence.ts'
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

export interface RequestOptions {
  /** Sends an unanswered request again. Only `GET` does so unless told that it is safe. */
  retry?: boolean
  /** How long to wait for each answer. */
  timeoutMs?: number
  /** Lets the request outlive the page. */
  keepalive?: boolean
  /** Asks for no reply, where the socket brings the same news. */
  minimal?: boolean
  /** Names a `POST` that outlives the page. Any other gets its key here. */
  key?: string
}

async function request<T>(
  method: string,
  path: string,
  body: unknown,
  how: RequestOptions,
): Promise<T> {
  for (const pause of how.retry ? RETRY_PAUSES_MS : []) {
    try {
      return await send<T>(method, path, body, how)
    } catch (error) {
      if (!(error instanceof ApiError && error.unanswered && navigator.onLine)) throw error
      await promiseTimeout(pause)
    }
  }
  return send<T>(method, path, body, how)
}

async function send<T>(
  method: string,
  path: string,
  body: unknown,
  how: RequestOptions,
): Promise<T> {
  const file = body instanceof Blob
  let response: Response
  let text: string
  const ended = awaitAnswer()
  try {
    response = await fetch(path, {
      method,
      keepalive: how.keepalive,
      signal: AbortSignal.timeout(how.timeoutMs ?? TIMEOUT_MS),
      headers: {
        ...(!isAttended() && { [UNATTENDED_HEADER]: '1' }),
        ...(body !== undefined && {
          'content-type': file ? 'application/octet-stream' : 'application/json',
          ...(how.minimal && { prefer: 'return=minimal' }),
          ...(how.key && { 'idempotency-key': how.key }),
        }),
      },
      body: file ? body : JSON.stringify(body),
    })
    text = await response.text()
  } catch {
    throw new ApiError('offline')
  } finally {
    ended()
  }
  heardFromServer()
  setClockBy(response)
  const json = response.headers.get('content-type')?.includes('json')
  if (response.ok && text === '') return undefined as T
  // Anything but JSON comes from a proxy or a captive portal, not from our server.
  if (!json) throw new ApiError(response.status === 413 ? 'too-large' : 'unavailable')
  if (response.ok) return JSON.parse(text) as T
  const problem = JSON.parse(text) as Partial<Problem>
  throw problem.code ? new ApiError(problem.code, problem as Problem) : new ApiError('unavailable')
}

/** A route's input may be left out where nothing in it is required. */
export type Arguments<Name extends RouteName, More = unknown> =
  object extends RouteInput<Name, Blob>
    ? [input?: RouteInput<Name, Blob> & More]
    : [input: RouteInput<Name, Blob> & More]

interface AnyInput extends RequestOptions {
  params?: Record<string, string | number>
  query?: Record<string, string | number | undefined>
  body?: unknown
}

/** The address of a route, for a link or a socket. */
export function pathOf<Name extends RouteName>(name: Name, ...[input]: Arguments<Name>): string {
  const { params = {}, query = {} } = (input ?? {}) as AnyInput
  const path = name
    .replace(/^\w+ /, '/api')
    .replace(/:(\w+)/g, (_, key: string) => encodeURIComponent(params[key] ?? ''))
  const given = Object.entries(query).filter(([, value]) => value !== undefined)
  return given.length > 0 ? `${path}?${new URLSearchParams(given as string[][])}` : path
}

/** Calls a route of the protocol's table. A `Blob` is sent as it is, and any other body as JSON. */
export function api<Name extends RouteName>(
  name: Name,
  ...input: Arguments<Name, RequestOptions>
): Promise<RouteReply<Name>> {
  const method = name.replace(/ .*/, '')
  const { body, ...how } = (input[0] ?? {}) as AnyInput
  const path = pathOf(name, ...(input as Arguments<Name>))
  if (method === 'GET')
    return takeEarly(path) ?? request(method, path, body, { retry: true, ...how })
  dropEarly()
  if (method === 'POST')
    return withKey(path, body, (key) => request(method, path, body, { key, ...how }))
  return request(method, path, body, how)
}

/**
 * Takes over the reads that the page has preloaded, each for the first call of `api` that asks the
 * same. Left to itself, the browser would answer with a preload however much later.
 */
export function claimPreloads(): void {
  for (const link of document.querySelectorAll('link[rel=preload][as=fetch]')) {
    const path = link.getAttribute('href') ?? ''
    holdEarly(path, request('GET', path, undefined, { retry: true }))
  }
}
