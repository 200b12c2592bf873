/** Where a host command reports to, in whichever process it runs. */
export interface Terminal {
  /** A line of the result, for standard output. */
  print(line: string): void
  /** How far the work is. Call it as often as is handy. */
  progress(state: string): void
  /** Aborts when the command is interrupted, or its server stops. */
  readonly signal: AbortSignal
}

/** A screen redraws one line. A log gets a new line now and then. */
const REDRAW_MS = process.stderr.isTTY ? 100 : 5000
const CLEAR_LINE = '\r\x1b[K'

/** Runs `work` on this process's terminal. Ctrl-C asks it to stop, and a second one ends it. */
export async function withTerminal(work: (terminal: Terminal) => Promise<void>): Promise<void> {
  const { stderr } = process
  const interrupted = new AbortController()
  const interrupt = (): void => interrupted.abort()
  const clear = (): void => void (stderr.isTTY && stderr.write(CLEAR_LINE))
  let drawn = -Infinity

  process.once('SIGINT', interrupt).once('SIGTERM', interrupt)
  try {
    await work({
      signal: interrupted.signal,
      print(line) {
        clear()
        console.log(line)
      },
      progress(state) {
        if (performance.now() - drawn < REDRAW_MS) return
        drawn = performance.now()
        stderr.write(stderr.isTTY ? CLEAR_LINE + state : `${state}\n`)
      },
    })
  } finally {
    clear()
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt)
  }
}

/** Such as `1,000 games`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`
}
