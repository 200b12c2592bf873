import { IncomingMessage } from 'node:http'

const ASKS = Symbol('asks for an upgrade')

/**
 * Node.js takes every request with an `Upgrade` header away from HTTP, though some clients offer
 * HTTP/2 that way with each call. Under this class, only the WebSocket's own route is upgraded.
 */
export class Incoming extends IncomingMessage {
  declare [ASKS]?: boolean

  get upgrade(): boolean {
    if (!this[ASKS] || this.method !== 'GET') return false
    return (
      /^websocket$/i.test(this.headers.upgrade ?? '') && /^\/api\/socket(\?|$)/.test(this.url ?? '')
    )
  }

  set upgrade(asks: boolean) {
    this[ASKS] = asks
  }
}
