import postgres from 'postgres'
import { codeOf, DatabaseAway } from './errors.ts'
import type { Way } from './postgres-url.ts'

/** What the first connection found out. */
export interface Reached {
  readonly way: Way
  /** No pooler is in between. */
  readonly direct: boolean
  readonly connectMs: number
}

/** A server's defaults must not change what a statement means. PgBouncer carries these settings. */
export const PINNED = { application_name: 'nobunaga', DateStyle: 'ISO, MDY', TimeZone: 'UTC' }

export const ONE = {
  max: 1,
  backoff: (attempts: number): number => Math.min(0.05 * 2 ** attempts, 0.25),
  connection: PINNED,
  onnotice: (): void => undefined,
} as const

export function connectBy({ url, ...way }: Way, options: postgres.Options<never>): postgres.Sql {
  return postgres(url, { ...way, ...options })
}

/** The server has no TLS, or admits this user only another way. PgBouncer says so with 08P01. */
const WRONG_WAY = /^(SSL_NOT_SUPPORTED|ERR_SSL_|28000|08P01)/

/** Finds the first way that the server accepts. */
export async function reach([way, ...others]: readonly [Way, ...Way[]]): Promise<Reached> {
  try {
    return await greet(way)
  } catch (error) {
    const [next, ...rest] = others
    if (!next || !WRONG_WAY.test(codeOf(error))) throw error
    return reach([next, ...rest]).catch((later: unknown) => {
      const tellsMore = codeOf(error) === 'SSL_NOT_SUPPORTED' || !WRONG_WAY.test(codeOf(later))
      throw tellsMore ? later : error
    })
  }
}

async function greet(way: Way): Promise<Reached> {
  const began = performance.now()
  let sql
  try {
    sql = connectBy(way, ONE)
    const connection = await sql.reserve()
    const connectMs = performance.now() - began
    const rows = await connection
      .unsafe<{ pid: number }[]>('select pg_backend_pid() as pid')
      .signal(AbortSignal.timeout(30_000))
    // A pooler makes up the process id that it reports.
    return { way, connectMs, direct: rows[0]?.pid === rows.state.pid }
  } catch (error) {
    // What the driver says of an address has no code.
    throw new DatabaseAway(Object.assign(error as Error, !sql && { code: 'ERR_INVALID_URL' }))
  } finally {
    await sql?.end({ timeout: 0 })
  }
}
