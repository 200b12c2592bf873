/** The database cannot serve now, through no fault of the request. */
export class DatabaseAway extends Error {
  constructor(cause: Error) {
    super(cause.message || ((cause as { code?: string }).code ?? 'no answer'), { cause })
  }

  get diskFull(): boolean {
    return /No space left on device/i.test(this.message)
  }
}

/** SQLSTATE classes: connection, resources, operator intervention, system error, read-only, idle. */
const AWAY_STATES = /^(08|53|57|58|25006|25P03)/
const AWAY_DRIVER = /^(E[A-Z_]+$|CONNECT|QUEUE_TIMEOUT|QUERY_TIMEOUT|CANCEL_TIMEOUT)/

/** Rethrows a driver's error, as `DatabaseAway` where that is what it means. */
export function rethrow(error: unknown): never {
  const code = String((error as { code?: unknown }).code)
  throw AWAY_STATES.test(code) || AWAY_DRIVER.test(code) ? new DatabaseAway(error as Error) : error
}
