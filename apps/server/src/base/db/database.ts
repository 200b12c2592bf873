import { hash } from 'node:crypto'
import {
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
  type Expression,
  type RawBuilder,
  type SqlBool,
} from 'kysely'
import { kyselyDriver, type Connections } from './driver.ts'
import type { Lock } from './lock.ts'
import type { Tables } from './schema.ts'
import type { Session } from './session.ts'

/** The query builder, outside or inside a transaction. */
export type Db = Kysely<Tables>

export interface Database {
  readonly kind: 'embedded' | 'postgres'
  readonly db: Db
  /** Plain SQL, for the statements that every move runs. */
  query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]>
  /** Hears other servers. `onListen` runs on every connection, as signals may have been lost. */
  listen?(channel: string, onPayload: (payload: string) => void, onListen: () => void): void
  session(): Promise<Session>
  /** The embedded database is open in one process alone, and the others reach that one here. */
  readonly lock?: Pick<Lock, 'answer'>
  close(): Promise<void>
}

export function makeDatabase(
  connections: Connections,
  rest: Pick<Database, 'kind' | 'listen' | 'session' | 'lock' | 'close'>,
): Database {
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => kyselyDriver(connections),
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (kysely) => new PostgresIntrospector(kysely),
    },
  })
  const query = async <Row>(text: string, parameters: readonly unknown[] = []): Promise<Row[]> =>
    (await connections.run(text, parameters)).rows as Row[]
  return { ...rest, db, query }
}

/** A value for a `json` column. The two drivers agree only on text. */
export function json<T>(value: T): RawBuilder<T> {
  return sql<T>`${JSON.stringify(value)}::text::json`
}

/** To follow `in`. With `= any`, a scan of the table would parse the whole list again for each row. */
export function among(values: readonly string[], type: 'uuid' | 'text'): RawBuilder<string> {
  return sql`(select unnest(${`{${values.join()}}`}::text::${sql.raw(type)}[]))`
}

/** The number of rows, or of those that pass a test. The two drivers agree only on `integer`. */
export function countRows(test: Expression<SqlBool> = sql.lit(true)): RawBuilder<number> {
  return sql`(count(*) filter (where ${test}))::integer`
}

/** The same id for the same text, which it does not give away. */
export function uuidOf(text: string): string {
  return hash('sha256', text).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5')
}

export function isUuid(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(text)
}
