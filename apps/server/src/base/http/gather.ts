import type { FastifyInstance } from 'fastify'

/**
 * Requests that have arrived together go through each stage together. Under load that is faster
 * than one after another, as the processor's caches then hold the stage's code. None waits for more.
 */
export function gatherRequests(api: FastifyInstance): void {
  const arrived: (() => void)[] = []
  function release(): void {
    for (const proceed of arrived.splice(0)) proceed()
  }
  api.addHook('onRequest', (_, __, done) => {
    if (arrived.length === 0) setImmediate(release)
    arrived.push(done)
  })
}
