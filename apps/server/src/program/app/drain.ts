import type { FastifyInstance } from 'fastify'
import type { Sockets } from '../../play/sockets/sockets.ts'

const SWEEP_MS = 50
/** Within the ten seconds that a container gets before it is killed. */
const PATIENCE_MS = 6000

/** Stops listening, and ends each connection as soon as its request is answered. */
export async function drain(http: FastifyInstance, sockets: Sockets): Promise<void> {
  // Node.js does this once, and would then wait for a proxy to hang up a connection that it keeps.
  const sweep = setInterval(() => {
    http.server.closeIdleConnections()
    sockets.close()
  }, SWEEP_MS)
  const cutOff = setTimeout(() => http.server.closeAllConnections(), PATIENCE_MS)
  await http.close().finally(() => {
    clearInterval(sweep)
    clearTimeout(cutOff)
  })
}
