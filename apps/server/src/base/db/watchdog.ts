import { DatabaseAway } from './errors.ts'

/** Counted in ticks, not time, so that a pause of this process is not held against the database. */
const TICK_MS = 250
const TICKS_UNTIL_PROBE = 2
const TICKS_UNTIL_AWAY = 10
/** Each probe in vain gets twice as long as the last, as the database may be slow to connect. */
const MOST_DOUBLINGS = 3

/**
 * Tells a slow statement from a database that is frozen or cut off, which TCP takes minutes to
 * notice. When statements wait and none is answered, it probes on a connection of its own. If that
 * goes unanswered too, statements are refused at once, until a probe gets through.
 */
export class Watchdog {
  private waiting = 0
  private silentTicks = 0
  private probing = false
  private away = false
  private doublings = 0
  private readonly timer = setInterval(() => this.tick(), TICK_MS).unref()

  constructor(
    private readonly probe: () => Promise<unknown>,
    /** Must fail the statements that wait, the probe among them, and start afresh. */
    private readonly reconnect: () => void,
    /** How long a new connection takes, which is no sign of trouble. */
    private readonly connectMs: number,
  ) {}

  async watch<T>(work: () => Promise<T>): Promise<T> {
    if (this.away) throw new DatabaseAway(new Error('no answer'))
    this.waiting++
    try {
      const answer = await work()
      this.silentTicks = 0
      return answer
    } finally {
      this.waiting--
    }
  }

  close(): void {
    clearInterval(this.timer)
  }

  private tick(): void {
    this.silentTicks = this.waiting > 0 || this.away ? this.silentTicks + 1 : 0
    const patience = TICKS_UNTIL_AWAY * 2 ** this.doublings + Math.floor(this.connectMs / TICK_MS)
    if (this.silentTicks >= patience) {
      this.doublings = Math.min(this.doublings + 1, MOST_DOUBLINGS)
      this.silentTicks = 0
      this.away = true
      this.reconnect()
    } else if (!this.probing && (this.away || this.silentTicks >= TICKS_UNTIL_PROBE)) {
      this.probing = true
      void this.probe()
        .then(() => {
          this.away = false
          this.doublings = 0
          this.silentTicks = 0
        })
        .catch(() => undefined)
        .finally(() => (this.probing = false))
    }
  }
}
