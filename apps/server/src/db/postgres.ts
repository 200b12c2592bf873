import postgres from 'postgres'
import { makeDatabase, type Database } from './database.ts'
import type { Run } from './driver.ts'
import { rethrow } from './errors.ts'

const OPTIONS = {
  max: 10,
  // While the database is away, a request is refused quickly and the pool keeps trying.
  connect_timeout: 3,
  queue_timeout: 3,
  backoff: (attempts: number): number => Math.min(0.05 * 2 ** attempts, 0.5),
  connection: { application_name: 'nobunaga' },
  onnotice: (): void => undefined,
} as const

export async function openPostgres(url: string, listenUrl = url): Promise<Database> {
  const pool = postgres(url, OPTIONS)
  const listener = postgres(listenUrl, { ...OPTIONS, max: 1 })
  const close = async (): Promise<void> => {
    await Promise.all([pool.end({ timeout: 5 }), listener.end({ timeout: 0 })])
  }
  const prepare = await isDirect(pool).catch(async (error: unknown) => {
    await close()
    rethrow(error)
  })

  const runOn =
    (sql: Pick<postgres.Sql, 'unsafe'>): Run =>
    (text, parameters) =>
      sql
        .unsafe(text, parameters as never[], { prepare, simple: false })
        .then((rows) => ({ rows: [...rows], count: rows.count ?? 0 }), rethrow)

  let closed = false
  const listen: NonNullable<Database['listen']> = (channel, onPayload, onListen) => {
    // The driver reconnects by itself, but only once it has listened.
    listener.listen(channel, onPayload, onListen).catch(() => {
      if (!closed) setTimeout(() => listen(channel, onPayload, onListen), 1000).unref()
    })
  }

  return makeDatabase(
    {
      run: runOn(pool),
      async reserve() {
        const reserved = await pool.reserve().catch(rethrow)
        return { run: runOn(reserved), release: () => reserved.release() }
      },
    },
    {
      kind: 'postgres',
      listen,
      close: () => {
        closed = true
        return close()
      },
    },
  )
}

/** A pooler makes up the process id that it reports, and may not carry prepared statements. */
async function isDirect(sql: postgres.Sql): Promise<boolean> {
  const rows = await sql.unsafe<{ pid: number }[]>('select pg_backend_pid() as pid')
  return rows[0]?.pid === rows.state.pid
}
