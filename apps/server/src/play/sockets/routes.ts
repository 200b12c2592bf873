import { Refusal } from '@nobunaga/protocol'
import type { RouteHandlers } from '../../base/http/api.ts'
import type { Sockets } from './sockets.ts'

export function socketRoute(sockets: Sockets): RouteHandlers<'GET /socket'> {
  return {
    'GET /socket': {
      // Or each open socket would keep its request and reply, and with them its token, in memory.
      preHandler(request, reply, done) {
        if (request.ws) reply.raw.detachSocket(request.socket)
        done()
      },
      wsHandler: (socket, request) => sockets.accept(socket, request.signIn),
      handler: () => {
        throw new Refusal('bad-request', 'This route takes only a WebSocket upgrade.')
      },
    },
  }
}
