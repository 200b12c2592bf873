import { pipeline } from 'node:stream/promises'
import type postgres from 'postgres'
import type { RunQuery } from './driver.ts'
import { rethrow } from './errors.ts'
import type { Session } from './session.ts'

export function runOn(sql: Pick<postgres.Sql, 'unsafe'>, prepare: boolean): RunQuery {
  return (text, parameters) =>
    sql
      .unsafe(text, parameters as never[], { prepare, simple: false })
      .then((rows) => ({ rows: [...rows], count: rows.count ?? 0 }), rethrow)
}

/** Takes over a pool of one. Reserving it keeps a lost connection from being replaced unnoticed. */
export async function postgresSession(pool: postgres.Sql): Promise<Session> {
  const close = (): Promise<void> => pool.end({ timeout: 0 })
  const sql = await pool.reserve().catch((error: unknown) => close().then(() => rethrow(error)))

  async function* rowsOf(table: string): AsyncGenerator<Buffer> {
    try {
      yield* await sql.unsafe(`copy ${table} to stdout`).readable()
    } catch (error) {
      rethrow(error)
    }
  }

  return {
    run: runOn(sql, false),
    async copyIn(table, rows) {
      const stream = await sql.unsafe(`copy ${table} from stdin (freeze)`).writable().catch(rethrow)
      await pipeline(rows, stream).catch(rethrow)
    },
    copyOut: (tables) => Promise.resolve(tables.map(rowsOf)),
    close,
  }
}
