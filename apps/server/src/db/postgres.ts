import postgres from 'postgres'
import { makeDatabase, type Database } from './database.ts'
import type { Connections, Run } from './driver.ts'
import { rethrow } from './errors.ts'
import { postgresSession, runOn } from './postgres-session.ts'
import { Watchdog } from './watchdog.ts'

const ONE = {
  max: 1,
  connect_timeout: 5,
  backoff: (attempts: number): number => Math.min(0.05 * 2 ** attempts, 0.25),
  connection: { application_name: 'nobunaga' },
  onnotice: (): void => undefined,
} as const
/** The watchdog notices a database that is away. These limits are for one that is overloaded. */
const POOL = { ...ONE, max: 10, queue_timeout: 10, query_timeout: 30 } as const
/** Among a million games, PostgreSQL would spend 16 ms compiling a statement that runs in one. */
const DIRECT = { ...POOL, connection: { ...POOL.connection, jit: 'off' } } as const
/** PgBouncer 1.18 hangs on pipelined statements, and refuses a connection that sets `jit`. */
const POOLED = { ...POOL, max_pipeline: 1 } as const

/** A server that freezes inside a transaction must not hold its locks against the others. */
const IDLE_LIMIT = `set local idle_in_transaction_session_timeout = '10s'`

type Subscription = Parameters<NonNullable<Database['listen']>>

export async function openPostgres(url: string, listenUrl = url): Promise<Database> {
  const direct = await isDirect(url)
  const connect = (): Record<'pool' | 'listener' | 'probe', postgres.Sql> => ({
    pool: postgres(url, direct ? DIRECT : POOLED),
    listener: postgres(listenUrl, ONE),
    probe: postgres(url, { ...ONE, idle_timeout: 10 }),
  })
  let links = connect()
  const disconnect = (): Promise<unknown> =>
    Promise.all(Object.values(links).map((sql) => sql.end({ timeout: 0 })))

  const subscriptions: Subscription[] = []
  const subscribe = (subscription: Subscription, { listener } = links): void => {
    if (listener !== links.listener || !subscriptions.includes(subscription)) return
    // The driver reconnects by itself, but only once it has listened.
    listener.listen(...subscription).catch(() => {
      setTimeout(subscribe, 500, subscription, { ...links, listener }).unref()
    })
  }
  const watchdog = new Watchdog(
    () => links.probe.unsafe('select 1'),
    () => {
      void disconnect()
      links = connect()
      for (const subscription of subscriptions) subscribe(subscription)
    },
  )
  const watched =
    (sql: () => Pick<postgres.Sql, 'unsafe'>): Run =>
    (text, parameters) =>
      watchdog.watch(() => runOn(sql(), direct)(text, parameters))

  const connections: Connections = {
    run: watched(() => links.pool),
    async reserve() {
      const reserved = await watchdog.watch(() => links.pool.reserve().catch(rethrow))
      return { run: watched(() => reserved), release: () => reserved.release() }
    },
    afterBegin: IDLE_LIMIT,
  }
  return makeDatabase(connections, {
    kind: 'postgres',
    session: () => postgresSession(postgres(url, ONE)),
    listen(...subscription) {
      subscriptions.push(subscription)
      subscribe(subscription)
    },
    async close() {
      watchdog.close()
      subscriptions.length = 0
      await links.pool.end({ timeout: 2 })
      await disconnect()
    },
  })
}

/** A pooler makes up the process id that it reports, and may not carry prepared statements. */
async function isDirect(url: string): Promise<boolean> {
  const sql = postgres(url, { ...ONE, query_timeout: 10 })
  const rows = await sql
    .unsafe<{ pid: number }[]>('select pg_backend_pid() as pid')
    .catch(rethrow)
    .finally(() => sql.end({ timeout: 0 }))
  return rows[0]?.pid === rows.state.pid
}
