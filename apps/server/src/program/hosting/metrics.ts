import { once } from 'node:events'
import { createServer } from 'node:http'
import type { FastifyInstance } from 'fastify'
import { sql } from 'kysely'
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client'
import type { Db } from '../../base/db/database.ts'
import type { Sockets } from '../../play/sockets/sockets.ts'
import type { Context } from '../../base/context.ts'
import type { BotPool } from '../../play/bots/bot-pool.ts'

interface Dependencies extends Context {
  readonly eventCounts: ReadonlyMap<string, number>
  readonly sockets: Sockets
  readonly botPool: BotPool
}

/** Walks the index from one kind to the next, so that its cost does not grow with the jobs. */
export function oldestJobs(db: Db): Promise<{ kind: string; due_at: Date }[]> {
  const first = db
    .selectFrom('jobs')
    .select(['kind', 'due_at'])
    .orderBy('kind')
    .orderBy('due_at')
    .limit(sql.lit(1))
  const next = first.where('kind', '>', sql.ref<string>('oldest.kind')).as('next')
  return db
    .withRecursive('oldest(kind, due_at)', (from) =>
      from
        .selectFrom(first.as('first'))
        .selectAll()
        .unionAll(from.selectFrom('oldest').crossJoinLateral(next).selectAll('next')),
    )
    .selectFrom('oldest')
    .selectAll()
    .execute()
}

/** Call it before the app listens. No label holds anything that a client chose. */
export function measure(http: FastifyInstance, context: Dependencies): Registry {
  const { eventCounts, sockets, botPool, database, clock } = context
  const registry = new Registry()
  const named = (
    name: string,
    help: string,
  ): { name: string; help: string; registers: Registry[] } => ({
    name: `nobunaga_${name}`,
    help,
    registers: [registry],
  })
  const gauge = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      ...named(name, help),
      async collect() {
        this.set(await read())
      },
    })
  collectDefaultMetrics({ register: registry })

  const requests = new Histogram({
    ...named('request_seconds', 'Time to answer a request'),
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5],
  })
  http.addHook('onResponse', ({ method, routeOptions: { url } }, reply, done) => {
    const labels = { method: url ? method : '', route: url ?? '', status: reply.statusCode }
    requests.observe(labels, reply.elapsedTime / 1000)
    done()
  })

  new Counter({
    ...named('events_total', 'Events that this server has stored'),
    labelNames: ['type'],
    collect() {
      this.reset()
      for (const [type, count] of eventCounts) this.inc({ type }, count)
    },
  })

  gauge('sockets', 'Open WebSockets', () => sockets.size)
  gauge('thinking_queue', 'Questions that wait for a bot’s thread', () => botPool.waiting)
  gauge('database_up', 'Whether the database answers', () =>
    database.query('select 1').then(
      () => 1,
      () => 0,
    ),
  )
  new Gauge({
    ...named('job_delay_seconds', 'How long the oldest due job has waited to start'),
    labelNames: ['kind'],
    async collect() {
      const oldest = await oldestJobs(database.db).catch(() => [])
      this.reset()
      for (const { kind, due_at } of oldest)
        this.set({ kind }, Math.max(clock.now() - due_at.getTime(), 0) / 1000)
    },
  })
  return registry
}

/** On a port of their own, which no proxy in front of the app can expose by mistake. */
export async function serveMetrics(
  registry: Registry,
  host: string,
  port: number,
): Promise<{ stop(): void }> {
  const server = createServer(({ url = '' }, response) => {
    if (!/^\/metrics(\?|$)/.test(url)) return void response.writeHead(404).end()
    registry.metrics().then(
      (text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text),
      () => response.writeHead(500).end(),
    )
  })
  await once(server.listen(port, host), 'listening')
  return { stop: () => server.close().closeAllConnections() }
}
