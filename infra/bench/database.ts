import postgres from 'postgres'
import { createDatabase, startCluster } from '../../apps/server/test/support/cluster.ts'

/** Runs `work` beside a PostgreSQL server of its own, with `fsync` on. `fresh` makes a database. */
export async function withPostgres(
  work: (fresh: () => Promise<string>, pid: number) => Promise<void>,
): Promise<void> {
  const cluster = await startCluster({
    shared_buffers: '1GB',
    max_wal_size: '4GB',
    max_connections: 200,
  })
  try {
    await work(() => createDatabase(cluster.url), cluster.postmaster())
  } finally {
    await cluster.remove()
  }
}

export async function withSql<T>(url: string, work: (sql: postgres.Sql) => Promise<T>): Promise<T> {
  const sql = postgres(url, { max: 1, onnotice: () => undefined })
  try {
    return await work(sql)
  } finally {
    await sql.end()
  }
}

/** The bytes of every table and index, as a plain vacuum leaves them. */
export function storedBytes(url: string, leftOut: readonly string[] = []): Promise<number> {
  return withSql(url, async (sql) => {
    await sql`vacuum`
    const tables = await sql<{ name: string; bytes: string }[]>`
      select relname as name, pg_total_relation_size(relid) as bytes from pg_stat_user_tables`
    return tables.reduce(
      (sum, { name, bytes }) => sum + (leftOut.includes(name) ? 0 : Number(bytes)),
      0,
    )
  })
}
