import { LIMITS, Refusal, type Rate } from '@nobunaga/protocol'
import type { FastifyInstance } from 'fastify'
import { networkOf } from '../../base/http/network.ts'
import type { Services } from './services.ts'

/** Accounts are free, so these count by address even for someone signed in. */
const BY_ADDRESS: ReadonlySet<Rate> = new Set(['sign-up', 'guess', 'passkey', 'code', 'send'])

/** Runs before a token or a page's game is looked up, which may cost a query. */
export function limitAddresses(http: FastifyInstance, { rates, settings, log }: Services): void {
  if (!rates.on) return
  let warned = settings.TRUST_PROXY !== undefined
  http.addHook('onRequest', (request, _, done) => {
    if (!warned && request.headers['x-forwarded-for']) {
      warned = true
      log.warn(
        { ip: request.ip },
        'If this is your proxy, name it in TRUST_PROXY, or all clients share its rates',
      )
    }
    rates.take('address', networkOf(request))
    done()
  })
}

/** Runs once it is known who asks, and before the body is read. */
export function limitClients(api: FastifyInstance, { rates }: Services): void {
  if (!rates.on) return
  api.addHook('onRequest', (request, _, done) => {
    const client = request.user ?? networkOf(request)
    const rate = request.routeOptions.config.route?.rate
    rates.take('client', client)
    if (rate) rates.take(rate, BY_ADDRESS.has(rate) ? networkOf(request) : client)
    done()
  })
}

/** Counts open sockets, from before their handshake until their connection ends. */
export function limitSockets(api: FastifyInstance, { rates }: Services): void {
  const open = new Map<string, number>()
  const add = (key: string, step: number): void => {
    const count = (open.get(key) ?? 0) + step
    if (count > 0) open.set(key, count)
    else open.delete(key)
  }

  api.addHook('onRequest', (request, _, done) => {
    if (!request.ws || request.socket.destroyed) return done()
    const { socket, signIn } = request
    const caps: [key: string, most: number, whose: string][] = [
      ['all', LIMITS.sockets, 'This server'],
    ]
    if (rates.on) caps.push([networkOf(request), LIMITS.socketsOfAddress, 'This address'])
    if (rates.on && signIn) caps.push([signIn.user, LIMITS.socketsOfUser, 'This account'])
    for (const [key, most, whose] of caps)
      if ((open.get(key) ?? 0) >= most)
        throw new Refusal('rate-limited', `${whose} has ${most} sockets open already.`, {
          retryAfter: 30,
        })

    const keys = caps.map(([key]) => key)
    for (const key of keys) add(key, 1)
    socket.once('close', () => keys.forEach((key) => add(key, -1)))
    done()
  })
}
