import { availableParallelism } from 'node:os'
import { Tinypool } from 'tinypool'
import { FairQueue, type Ticket } from './fair-queue.ts'
import type { Tasks } from './worker.ts'

/** The worker threads in which bots think. They start on demand, and end when idle. */
export class BotPool {
  /** The threads for long searches. One more is for the levels that answer at once. */
  readonly size = Math.min(Math.max(availableParallelism() - 1, 2), 4)

  private readonly threads: Tinypool
  /** Tasks wait here, not in the library, which gets only as many as it has threads for. */
  private readonly long = new FairQueue(this.size)
  private readonly quick = new FairQueue(1)
  private closed = false

  constructor(script: URL) {
    const limits = { minThreads: 0, maxThreads: this.size + 1, idleTimeout: 60_000 }
    this.threads = new Tinypool({ filename: script.href, ...limits })
    // A thread that cannot start fails the tasks that wait for it, not the server.
    this.threads.on('error', () => this.threads.cancelPendingTasks())
  }

  get waiting(): number {
    return this.long.waiting + this.quick.waiting
  }

  get isIdle(): boolean {
    return this.long.isIdle && this.quick.isIdle
  }

  run<Task extends keyof Tasks>(
    ticket: Ticket,
    task: Task,
    ...args: Parameters<Tasks[Task]>
  ): Promise<ReturnType<Tasks[Task]>> {
    const queue = task === 'chooseMove' && args[1] !== 'strong' ? this.quick : this.long
    return queue.run(ticket, async () => {
      if (this.closed) throw new Error('The bots’ threads have been stopped')
      return (await this.threads.run({ task, args })) as ReturnType<Tasks[Task]>
    })
  }

  close(): Promise<void> {
    this.closed = true
    return this.threads.destroy()
  }
}
