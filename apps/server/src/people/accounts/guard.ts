import { Refusal, UNATTENDED_HEADER, type Scope } from '@nobunaga/protocol'
import type { FastifyInstance, FastifyReply } from 'fastify'
import type { Address } from '../../base/http/address.ts'
import type { SignIn, SignIns } from './sign-ins.ts'

declare module 'fastify' {
  interface FastifyRequest {
    signIn: SignIn | null
    user: string | null
  }
}

export const COOKIE = 'nobunaga'
/** The longest that browsers allow. Each page that is opened renews it. */
const COOKIE_SECONDS = 400 * 24 * 3600

/** Finds who asks, before the body is read. */
export function guardRoutes(api: FastifyInstance, signIns: SignIns): void {
  api.decorateRequest('signIn', null).decorateRequest('user', null)
  api.addHook('onRequest', async (request) => {
    const bearer = /^bearer +(\S.*)$/i.exec(request.headers.authorization ?? '')?.[1]
    const token = bearer ?? request.cookies[COOKIE]
    // A socket is opened again whenever the network comes back, with no one there.
    const isVisit = !request.headers.upgrade && !request.headers[UNATTENDED_HEADER]
    request.signIn = (token && (await signIns.find(token, isVisit))) || null
    request.user = request.signIn?.user ?? null
    if (bearer && !request.signIn)
      throw new Refusal('not-signed-in', 'This token is unknown, or has been ended.')
    const needs = request.routeOptions.config.route?.needs ?? 'account'
    if (needs !== 'nothing') requireScope(request.signIn, needs)
  })
}

/** The scope belongs to the token, so it is the same in a header and in a cookie. */
export function requireScope(signIn: SignIn | null, needs: Scope): void {
  if (!signIn) throw new Refusal('not-signed-in', 'Sign in first.')
  if (needs === 'account' && signIn.scope !== 'account')
    throw new Refusal(
      'play-only',
      'This token has the scope "play". For this, make one with the scope "account".',
    )
}

export function setSignInCookie(reply: FastifyReply, token: string, address: Address): void {
  reply.setCookie(COOKIE, token, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: reply.request.protocol === 'https' || address.wantsHttps(reply.request.headers.origin),
    maxAge: COOKIE_SECONDS,
  })
}

/**
 * For a page's reply alone. Safari cuts a cookie to 7 days when a fetch sets it after the phone has
 * changed networks, and a page that a service worker asks for is such a fetch.
 */
export function renewSignInCookie(reply: FastifyReply, address: Address): void {
  const { cookies, headers } = reply.request
  const token = cookies[COOKIE]
  // Under plain HTTP browsers name no destination.
  if (!token || (headers['sec-fetch-dest'] ?? 'document') !== 'document') return
  setSignInCookie(reply.header('cache-control', 'private, no-cache'), token, address)
}
