import { CompiledQuery } from 'kysely'
import type postgres from 'postgres'
import { makeDatabase, type Database } from './database.ts'
import type { Connections, RunQuery } from './driver.ts'
import { codeOf, rethrow } from './errors.ts'
import { connectBy, ONE, PINNED, reach } from './postgres-reach.ts'
import { postgresSession, runOn } from './postgres-session.ts'
import { waysTo, type Way } from './postgres-url.ts'
import { Watchdog } from './watchdog.ts'

/** The watchdog notices a database that is away. These limits are for one that is overloaded. */
const POOL = { ...ONE, max: 10, queue_timeout: 10, query_timeout: 30 } as const
/** Among a million games, PostgreSQL would spend 16 ms compiling a statement that runs in one. */
const DIRECT = {
  ...POOL,
  connection: { ...PINNED, jit: 'off', default_transaction_isolation: 'read committed' },
} as const
/** PgBouncer 1.18 hangs on pipelined statements, and refuses a connection with those settings. */
const POOLED = { ...POOL, max_pipeline: 1 } as const

/** A server that freezes inside a transaction must not hold its locks against the others. */
const IDLE_LIMIT = `set local idle_in_transaction_session_timeout = '10s'`
const SERIALIZATION_FAILURE = '40001'

type Subscription = Parameters<NonNullable<Database['listen']>>

export async function openPostgres(
  url: string,
  listenUrl?: string,
  onDeaf?: (error: unknown) => void,
): Promise<Database> {
  const { way, direct, connectMs } = await reach(waysTo('DATABASE_URL', url))
  const listenWay = listenUrl ? await wayToListen(listenUrl, onDeaf) : way
  const connect = (): Record<'pool' | 'listener' | 'probe', postgres.Sql> => ({
    pool: connectBy(way, direct ? DIRECT : POOLED),
    listener: connectBy(listenWay, ONE),
    probe: connectBy(way, { ...ONE, idle_timeout: 10 }),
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
    connectMs,
  )
  const watched =
    (sql: () => Pick<postgres.Sql, 'unsafe'>): RunQuery =>
    (text, parameters) =>
      watchdog.watch(() => runOn(sql(), direct)(text, parameters))

  const run = watched(() => links.pool)
  // Behind a pooler a lone statement has the server's default isolation, and at a strict one it fails
  // when it loses a race. It has then changed nothing, and a transaction can name its own level.
  const runPooled: RunQuery = (text, parameters) =>
    run(text, parameters).catch(async (error: unknown) => {
      if (codeOf(error) !== SERIALIZATION_FAILURE) throw error
      const { rows, numAffectedRows } = await database.db
        .transaction()
        .execute((trx) => trx.executeQuery(CompiledQuery.raw(text, [...parameters])))
      return { rows, count: Number(numAffectedRows) }
    })

  const connections: Connections = {
    run: direct ? run : runPooled,
    async reserve() {
      const reserved = await watchdog.watch(() => links.pool.reserve().catch(rethrow))
      return { run: watched(() => reserved), release: () => reserved.release() }
    },
    afterBegin: IDLE_LIMIT,
  }
  const database: Database = makeDatabase(connections, {
    kind: 'postgres',
    session: () => postgresSession(connectBy(way, ONE)),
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
  return database
}

/** Games go on without signals, so this address does not keep a server from starting. */
function wayToListen(url: string, onDeaf?: (error: unknown) => void): Promise<Way> {
  const ways = waysTo('DATABASE_LISTEN_URL', url)
  return reach(ways).then(
    ({ way }) => way,
    (error: unknown) => {
      onDeaf?.(error)
      const [first, second] = ways
      // Whether it has TLS is not known yet, so the driver must ask each time.
      return second?.ssl === false ? { ...first, ssl: 'prefer' } : first
    },
  )
}
