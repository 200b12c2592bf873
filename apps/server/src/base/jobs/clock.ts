const TOLERANCE_MS = 250

/** Servers' readings of the clock differ by less than this. More means that it was set. */
export const SKEW_MS = 5000

/**
 * The database's time, which all servers share, without a query for each reading. Between readings
 * it runs by the machine's steady timer, so setting the machine's own clock does nothing to it.
 */
export class Clock {
  private offset = Date.now() - performance.now()
  private skipped = 0

  now(): number {
    return Math.round(performance.now() + this.offset + this.skipped)
  }

  /** Takes a reading that the database made since `sent`, by `performance.now`. Returns the step. */
  follow(databaseTime: number, sent: number): number {
    const least = databaseTime - performance.now()
    const most = databaseTime - sent
    if (this.offset >= least - TOLERANCE_MS && this.offset <= most + TOLERANCE_MS) return 0
    const step = (least + most) / 2 - this.offset
    this.offset += step
    return step
  }

  /** Lets tests and simulations pass days in a moment. */
  advance(ms: number): void {
    this.skipped += ms
  }
}
