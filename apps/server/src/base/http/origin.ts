import { Refusal } from '@nobunaga/protocol'
import type { FastifyRequest } from 'fastify'
import type { Address } from './address.ts'

/** A browser names the page that makes a write or opens a socket. A program names none. */
export function refuseForeignOrigin(request: FastifyRequest, address: Address): void {
  const { origin, upgrade } = request.headers
  const reads = (request.method === 'GET' || request.method === 'HEAD') && !upgrade
  if (origin === undefined || reads) return
  if (origin === `http://${request.host}` || origin === `https://${request.host}`) return
  if (origin === address.url) return
  throw new Refusal('foreign-origin', 'This request comes from a page of another site.')
}
