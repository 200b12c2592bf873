import type { RunQuery } from './driver.ts'

/**
 * One connection with no time limit, for migrations, backups and restores. Rows travel in the text
 * form of `COPY`, and a `table` is a quoted name with its columns.
 */
export interface Session {
  readonly run: RunQuery
  /** Each chunk holds whole lines. */
  copyIn(table: string, rows: AsyncIterable<Buffer>): Promise<void>
  /** The last use of a session. Read the tables in order, before closing it. */
  copyOut(tables: readonly string[]): Promise<AsyncIterable<Buffer>[]>
  /** Rolls back what is not committed. */
  close(): Promise<void>
}

export async function inSession<T>(
  database: { session(): Promise<Session> },
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const session = await database.session()
  try {
    return await work(session)
  } finally {
    await session.close()
  }
}

export async function select<Row>(
  { run }: Session,
  text: string,
  ...parameters: unknown[]
): Promise<Row[]> {
  return (await run(text, parameters)).rows as Row[]
}

export async function runAll({ run }: Session, statements: readonly string[]): Promise<void> {
  for (const statement of statements) await run(statement, [])
}
