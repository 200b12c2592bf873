import type {
  CompiledQuery,
  DatabaseConnection,
  Driver,
  QueryResult,
  TransactionSettings,
} from 'kysely'

export interface Rows {
  readonly rows: unknown[]
  readonly count: number
}
export type RunQuery = (text: string, parameters: readonly unknown[]) => Promise<Rows>

/** What each kind of database provides. */
export interface Connections {
  /** Runs one statement on any connection. */
  readonly run: RunQuery
  /** Keeps one connection for a transaction. */
  reserve(): Promise<{ run: RunQuery; release(): void }>
  /** A statement that each transaction starts with. */
  readonly afterBegin?: string
}

/** Holds a connection only during a transaction, so that other statements can be pipelined. */
class LazyConnection implements DatabaseConnection {
  private reserved: Awaited<ReturnType<Connections['reserve']>> | null = null
  private failure: Error | null = null

  constructor(private readonly connections: Connections) {}

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    try {
      const { rows, count } = await (this.reserved ?? this.connections).run(sql, parameters)
      return { rows: rows as Row[], numAffectedRows: BigInt(count) }
    } catch (error) {
      this.failure ??= error as Error
      throw error
    }
  }

  streamQuery(): never {
    throw new Error('Read large results in pages, by key')
  }

  async begin({ isolationLevel, accessMode }: TransactionSettings): Promise<void> {
    this.reserved = await this.connections.reserve()
    const level = isolationLevel ?? 'read committed'
    await this.reserved.run(`begin isolation level ${level} ${accessMode ?? ''}`, [])
    const { afterBegin } = this.connections
    if (afterBegin) await this.reserved.run(afterBegin, [])
  }

  async commit(): Promise<void> {
    // PostgreSQL would roll back in silence, had the caller caught the error.
    if (this.failure) throw this.failure
    await this.reserved?.run('commit', [])
  }

  async rollback(): Promise<void> {
    // A lost connection has rolled back by itself, and the first error is the one to report.
    await this.reserved?.run('rollback', []).catch(() => undefined)
  }

  release(): void {
    this.reserved?.release()
    this.reserved = null
  }
}

export function kyselyDriver(connections: Connections): Driver {
  const lazy = (connection: DatabaseConnection): LazyConnection => connection as LazyConnection
  return {
    init: () => Promise.resolve(),
    destroy: () => Promise.resolve(),
    acquireConnection: () => Promise.resolve(new LazyConnection(connections)),
    releaseConnection: (connection) => Promise.resolve(lazy(connection).release()),
    beginTransaction: (connection, settings) => lazy(connection).begin(settings),
    commitTransaction: (connection) => lazy(connection).commit(),
    rollbackTransaction: (connection) => lazy(connection).rollback(),
  }
}
