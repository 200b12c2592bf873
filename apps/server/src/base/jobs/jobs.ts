import { setTimeout as sleep } from 'node:timers/promises'
import type { Logger } from 'pino'
import type { Database } from '../db/database.ts'
import { DatabaseAway } from '../db/errors.ts'
import { SKEW_MS, type Clock } from './clock.ts'
import type { JobKind } from './kinds.ts'
import { claimJobs, LEASE_MS, releaseJob, renewJob, rewindJobs, storeJob } from './queue.ts'
import type { Job, NewJob, Wanted } from './queue.ts'
import { callNext, putInLine } from './waiting.ts'

export interface Handler<Kind extends JobKind> {
  readonly atOnce: number
  /** How many of those may be one account's, so that its backlog leaves room for the others. */
  readonly anOwner?: number
  /** How many may be for one receiver. The rest wait in line, and are not run until their turn. */
  readonly aReceiver?: number
  /**
   * Runs a job, which may be stale or, after a crash, have run before. It is done unless this
   * returns when to run it again, or throws. `stopping` aborts when the server shuts down.
   */
  run(job: Job<Kind>, stopping: AbortSignal): Promise<{ againAt?: number } | undefined>
}

export type Handlers<Kinds extends JobKind = JobKind> = { readonly [K in Kinds]: Handler<K> }

interface Lane {
  readonly kind: JobKind
  readonly handler: Handler<JobKind>
  readonly running: Set<Job>
  /** Those of them that have a receiver, and have not yet called the next in line. */
  readonly sending: Set<Job>
  /** More may be due than there was room for. */
  backlog: boolean
}

const POLL_MS = 500
/** In a backlog, the room that jobs make is gathered for this long, and then claimed together. */
const REFILL_MS = 25
const RETRY_MS = 100
/** A longer gap between polls means that the machine slept, or the database was away. */
const ASLEEP_MS = 5000

/** Durable timers and work. Every server polls, and a lease gives each job to one of them. */
export class Jobs {
  /** Since when this server has polled without a break. */
  awakeSince = Infinity

  private readonly lanes: Lane[] = []
  private readonly running = new Map<Job, Promise<void>>()
  private readonly stopping = new AbortController()
  private polling: Promise<void> = Promise.resolve()
  private pollQueued = false
  private started = 0
  private lastPoll = -Infinity
  private lastTime = Infinity
  /** When to look for jobs from before the clock went back, by `performance.now`. */
  private rewinds: number[] = []
  private timer: NodeJS.Timeout | undefined
  private refillTimer: NodeJS.Timeout | undefined

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  /** Takes a handler for every kind, so that none can be forgotten. */
  handle(handlers: Handlers): void {
    for (const [kind, handler] of Object.entries(handlers) as [JobKind, Handler<JobKind>][])
      this.lanes.push({ kind, handler, running: new Set(), sending: new Set(), backlog: false })
  }

  async add(job: NewJob): Promise<void> {
    await storeJob(this.database.db, job)
    this.expect(job)
  }

  /** Starts a job that was just committed, if it is due, without waiting for the next poll. */
  expect({ dueAt }: Pick<NewJob, 'dueAt'>): void {
    if (this.timer && dueAt <= this.clock.now()) void this.poll()
  }

  async start(): Promise<void> {
    this.timer = setInterval(() => void this.poll(), POLL_MS)
    await this.poll()
  }

  async stop(): Promise<void> {
    clearInterval(this.timer)
    this.stopping.abort()
    await this.polling
    await Promise.all(this.running.values())
  }

  /** Resolves once nothing is due or running here. For tests and simulations. */
  async drain(): Promise<void> {
    // A poll that overlaps a job may miss what that job adds, so only one that overlaps none counts.
    for (let before = -1; before !== this.started;) {
      before = this.started
      await Promise.all(this.running.values())
      await this.poll()
    }
  }

  private poll(): Promise<void> {
    if (this.pollQueued) return this.polling
    this.pollQueued = true
    return this.betweenPolls(async () => {
      this.pollQueued = false
      clearTimeout(this.refillTimer)
      this.refillTimer = undefined
      if (!this.stopping.signal.aborted) await this.claim().catch((error) => this.report(error))
    })
  }

  private betweenPolls<T>(work: () => Promise<T>): Promise<T> {
    const result = this.polling.then(work)
    this.polling = result.then(ignore, ignore)
    return result
  }

  private async claim(): Promise<void> {
    // A handler may be added while the claim is under way.
    const lanes = [...this.lanes]
    const wanted = lanes.map(wantedBy)
    const sent = performance.now()
    const { time, jobs } = await claimJobs(
      this.database,
      wanted,
      [...this.running.keys()],
      this.clock.now(),
    )
    this.keepTime(time, sent)

    const waiting = new Map<JobKind, Job[]>()
    for (const [n, lane] of lanes.entries()) {
      const claimed = jobs.filter((job) => job.kind === lane.kind)
      const { room, sated } = wanted[n] as Wanted
      lane.backlog = claimed.length === room || sated.length > 0
      for (const job of claimed) {
        if (mustWait(lane, job)) {
          waiting.set(lane.kind, [...(waiting.get(lane.kind) ?? []), job])
          continue
        }
        const run = this.run(lane, job).finally(() => this.running.delete(job))
        this.running.set(job, run)
        this.started++
      }
      // The claim was cut to one account's share, or a job that ended meanwhile has made room.
      const next = wantedBy(lane)
      const freed = sated.some((owner) => !next.sated.includes(owner))
      if (next.room > 0 && (claimed.length === room || freed)) this.refill(lane)
    }
    for (const [kind, line] of waiting)
      await putInLine(this.database.db, kind, line, this.clock.now())
    if ((this.rewinds[0] ?? Infinity) <= performance.now()) {
      await rewindJobs(this.database.db, this.clock.now())
      this.rewinds.shift()
    }
  }

  private keepTime(databaseTime: number, sent: number): void {
    const step = this.clock.follow(databaseTime, sent)
    const now = this.clock.now()
    const steady = performance.now()
    // A clock that is set forward is like a sleep: the time between was no one's to use.
    if (steady - this.lastPoll + Math.max(step, 0) > ASLEEP_MS) this.awakeSince = now
    this.awakeSince = Math.min(this.awakeSince, now)
    // So too at the start. The second look is for what was on its way, here or on another server.
    if (now < this.lastTime - SKEW_MS) this.rewinds = [steady, steady + ASLEEP_MS]
    this.lastPoll = steady
    this.lastTime = now
  }

  private async run(lane: Lane, job: Job): Promise<void> {
    const report = (error: unknown): void => this.report(error, job)
    const renewal = setInterval(() => {
      renewJob(this.database.db, job, this.clock.now()).catch(report)
    }, LEASE_MS / 3)

    lane.running.add(job)
    if (job.receiver) lane.sending.add(job)
    const next = await lane.handler.run(job, this.stopping.signal).catch((error: unknown) => {
      const blameless = this.stopping.signal.aborted || error instanceof DatabaseAway
      if (!blameless) report(error)
      const wait = blameless ? 0 : Math.min(1000 * 2 ** (job.attempts - 1), 3_600_000)
      return { againAt: this.clock.now() + wait, failed: !blameless }
    })
    // Before the release: after a crash between the two, this job runs again and keeps the line moving.
    const called = await this.makeWay(lane, job).catch(report)
    clearInterval(renewal)
    await this.persist(() => releaseJob(this.database.db, job, this.clock.now(), next)).catch(
      report,
    )
    lane.running.delete(job)
    if (called) void this.poll()
    else if (lane.backlog) this.refill(lane)
  }

  private refill({ running }: Lane): void {
    if (running.size === 0) void this.poll()
    else this.refillTimer ??= setTimeout(() => void this.poll(), REFILL_MS).unref()
  }

  /** Between polls, so that it misses no job which a poll is about to put in line. */
  private async makeWay(lane: Lane, job: Job): Promise<boolean> {
    const { kind, receiver } = job
    if (!receiver) return false
    lane.sending.delete(job)
    return this.persist(() =>
      this.betweenPolls(() => callNext(this.database.db, kind, receiver, this.clock.now())),
    )
  }

  /** Waits out an outage, as a job that is not marked as done would be done again. */
  private async persist<T>(write: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await write()
      } catch (error) {
        if (!(error instanceof DatabaseAway) || this.stopping.signal.aborted) throw error
        await sleep(RETRY_MS)
      }
    }
  }

  private report(error: unknown, job?: Job): void {
    const level = error instanceof DatabaseAway ? 'debug' : 'error'
    this.log[level](
      { err: error, kind: job?.kind },
      job ? 'A job failed' : 'Polling for jobs failed',
    )
  }
}

function ignore(): void {}

function mustWait(
  { handler: { aReceiver = Infinity }, sending }: Lane,
  { receiver }: Job,
): boolean {
  return [...sending].filter((job) => job.receiver === receiver).length >= aReceiver
}

/** No more at a time than any one account has left of its share, as they may all be that one's. */
function wantedBy({ kind, handler: { atOnce, anOwner = Infinity }, running }: Lane): Wanted {
  const counts = new Map<string, number>()
  for (const { owner } of running) if (owner) counts.set(owner, (counts.get(owner) ?? 0) + 1)
  const sated = [...counts].flatMap(([owner, count]) => (count < anOwner ? [] : owner))
  const most = Math.max(0, ...[...counts.values()].filter((count) => count < anOwner))
  return { kind, room: Math.min(atOnce - running.size, anOwner - most), sated }
}
