const TOLERANCE_MS = 250

/** The database's time, which all servers share, without a query for each reading. */
export class Clock {
  private offset = 0
  private skipped = 0

  now(): number {
    return Date.now() + this.offset + this.skipped
  }

  /** Takes a reading that the database made between `sent` and now, by this machine's time. */
  follow(databaseTime: number, sent: number): void {
    const [least, most] = [databaseTime - Date.now(), databaseTime - sent]
    if (this.offset < least - TOLERANCE_MS || this.offset > most + TOLERANCE_MS)
      this.offset = Math.round((least + most) / 2)
  }

  /** Lets tests and simulations pass days in a moment. */
  advance(ms: number): void {
    this.skipped += ms
  }
}
