import { Refusal } from '@nobunaga/protocol'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Address } from '../http/address.ts'
import type { Api } from '../http/api.ts'
import type { SignIn, SignIns } from './sign-ins.ts'

declare module 'fastify' {
  interface FastifyRequest {
    signIn: SignIn | null
  }
}

export const COOKIE = 'nobunaga'
/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 3600

/** A route's `schema.security`. It both documents and enforces that the route needs a sign-in. */
export const SIGNED_IN: Record<string, string[]>[] = [{ token: [] }, { cookie: [] }]

/** Sets `request.signIn`, before the body is read. */
export function guardRoutes(api: Api, signIns: SignIns): void {
  api.decorateRequest('signIn', null)
  api.addHook('onRequest', async (request) => {
    const bearer = /^bearer +(.*)$/i.exec(request.headers.authorization ?? '')?.[1]
    const token = bearer ?? request.cookies[COOKIE]
    request.signIn = (token && (await signIns.find(token))) || null
    if (request.signIn) return
    if (bearer) throw new Refusal('not-signed-in', 'This token is unknown, or has been ended.')
    if (request.routeOptions.schema?.security) userOf(request)
  })
}

export function userOf(request: FastifyRequest): string {
  if (!request.signIn) throw new Refusal('not-signed-in', 'Sign in first.')
  return request.signIn.user
}

export function viewerOf(request: FastifyRequest): string | null {
  return request.signIn?.user ?? null
}

export function setSignInCookie(reply: FastifyReply, token: string, address: Address): void {
  reply.setCookie(COOKIE, token, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: reply.request.protocol === 'https' || address.url.startsWith('https:'),
    maxAge: COOKIE_SECONDS,
  })
}
