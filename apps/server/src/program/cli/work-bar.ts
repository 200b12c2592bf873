const CELLS = 24

/** Shows a bar while `work` runs, and clears it for what is printed next. A pipe gets none. */
export function showProgress<T>(label: string, done: number, total: number, work: () => T): T {
  const { stderr } = process
  if (!stderr.isTTY || total < 2) return work()
  const bar = '█'.repeat(Math.round((CELLS * done) / total)).padEnd(CELLS, '░')
  // Wrapping is off meanwhile, as a line that wrapped could not be cleared.
  stderr.write(`\x1b[?7l${bar} ${done}/${total} ${label}\x1b[?7h`)
  try {
    return work()
  } finally {
    stderr.write('\r\x1b[K')
  }
}
