/** Most urgent first: a turn that someone waits for goes before a review. */
const URGENCIES = ['turn', 'hint', 'review'] as const
export type Urgency = (typeof URGENCIES)[number]

/** Whom a task is for. Tasks that no account owns share one turn. */
export interface Ticket {
  readonly owner: string | null
  readonly urgency: Urgency
}

/**
 * Lets so many tasks run at once. Accounts take turns: none has a second task started while
 * another waits for its first. Within such a pass, the most urgent goes first.
 */
export class FairQueue {
  private readonly queue: (Ticket & { start: () => void })[] = []
  private readonly running = new Set<Ticket>()
  private readonly served = new Set<Ticket['owner']>()

  constructor(private readonly size: number) {}

  get waiting(): number {
    return this.queue.length
  }

  get isIdle(): boolean {
    return this.running.size === 0
  }

  async run<T>(ticket: Ticket, work: () => Promise<T>): Promise<T> {
    const entry = { ...ticket, start: (): void => undefined }
    await new Promise<void>((start) => {
      this.queue.push(Object.assign(entry, { start }))
      this.startNext()
    })
    try {
      return await work()
    } finally {
      this.running.delete(entry)
      this.startNext()
    }
  }

  private startNext(): void {
    if (this.running.size === this.size) return
    // Reviews leave one place to those who wait at a table, unless there is only one.
    const mostReviews = Math.max(this.size - 1, 1)
    const reviews = [...this.running].filter(({ urgency }) => urgency === 'review').length
    const ready = this.queue
      .filter(({ urgency }) => urgency !== 'review' || reviews < mostReviews)
      .sort((a, b) => URGENCIES.indexOf(a.urgency) - URGENCIES.indexOf(b.urgency))
    const unserved = ready.find(({ owner }) => !this.served.has(owner))
    if (!unserved) this.served.clear()
    const next = unserved ?? ready[0]
    if (!next) return
    this.queue.splice(this.queue.indexOf(next), 1)
    this.served.add(next.owner)
    this.running.add(next)
    next.start()
  }
}
