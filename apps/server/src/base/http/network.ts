import type { FastifyRequest } from 'fastify'
import ipaddr from 'ipaddr.js'

/** The client's address. One IPv6 household has a whole /64 to choose from, so that counts as one. */
export function networkOf(request: Pick<FastifyRequest, 'ip'>): string {
  // A connection that has closed has no address.
  const ip = (request.ip as string | undefined) ?? ''
  if (!ip.includes(':') || !ipaddr.IPv6.isValid(ip)) return ip.slice(0, 45).replace(/:\d+$/, '')
  const address = ipaddr.process(ip)
  return address instanceof ipaddr.IPv4 ? address.toString() : address.parts.slice(0, 4).join(':')
}
