import { performance } from 'node:perf_hooks'

const WATCH_MS = 15_000
/** The share of its time that a quiet server spends on requests, sockets and jobs. */
const QUIET = 0.05

/** Tells when the server has had next to nothing to do. */
export class IdleWatch {
  private mark = performance.eventLoopUtilization()
  private readonly timer: NodeJS.Timeout

  constructor(onQuiet: () => void) {
    this.timer = setInterval(() => {
      const quiet = this.lasts
      this.mark = performance.eventLoopUtilization()
      if (quiet) onQuiet()
    }, WATCH_MS).unref()
  }

  /** Turns false as soon as the work of this watch is more than a quiet one would hold. */
  get lasts(): boolean {
    return performance.eventLoopUtilization(this.mark).active < QUIET * WATCH_MS
  }

  close(): void {
    clearInterval(this.timer)
  }
}
