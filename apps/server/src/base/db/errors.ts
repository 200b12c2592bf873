/** The database cannot serve now, through no fault of the request. */
export class DatabaseAway extends Error {
  constructor(cause: Error) {
    super(cause.message || ((cause as { code?: string }).code ?? 'no answer'), { cause })
  }

  get diskFull(): boolean {
    return /No space left on device/i.test(this.message)
  }
}

/** The database cannot be used as it is. The message gives the cause and the cure. */
export class UnfitDatabase extends Error {}

export class UnusedDatabase extends UnfitDatabase {
  constructor(where: string) {
    super(
      `No server has used this database, ${where}. Set DATABASE_URL or DATA_DIR as the server has it.`,
    )
  }
}

/**
 * SQLSTATE classes: connection, sign-in, no such database, resources, operator intervention, system
 * error, read-only, idle.
 */
const AWAY_STATES = /^(08|28|3D|53|57|58|25006|25P03)/
const AWAY_DRIVER = /^(E[A-Z_]+$|CONNECT|QUEUE_TIMEOUT|QUERY_TIMEOUT|CANCEL_TIMEOUT)/
const AWAY_TLS = /SSL_|CERT|^UNABLE_TO_/

/** The driver's code for an error, also once that has become `DatabaseAway`. */
export function codeOf(error: unknown): string {
  return ((error instanceof DatabaseAway ? error.cause : error) as { code?: string }).code ?? ''
}

/** Rethrows a driver's error, as `DatabaseAway` where that is what it means. */
export function rethrow(error: unknown): never {
  const code = String((error as { code?: unknown }).code)
  const away = [AWAY_STATES, AWAY_DRIVER, AWAY_TLS].some((codes) => codes.test(code))
  throw away ? new DatabaseAway(error as Error) : error
}
