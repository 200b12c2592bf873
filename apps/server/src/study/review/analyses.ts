import { endedStretches, JUDGE_VERSION, JUDGE_WORK, summarise } from '@nobunaga/bots'
import type { Review } from '@nobunaga/bots'
import { isSolvable } from '@nobunaga/engine'
import { LIMITS, Refusal } from '@nobunaga/protocol'
import type { GameStore } from '../../play/games/store.ts'
import type { Context } from '../../base/context.ts'
import type { Handlers } from '../../base/jobs/jobs.ts'
import type { Job } from '../../base/jobs/queue.ts'
import { recordOf } from '../../table/record.ts'
import { requirePlayedSeat } from '../../table/seats/keys.ts'
import type { BotPool } from '../../play/bots/bot-pool.ts'
import { enqueue, judgementsOf, latestUnjudged } from './judgements.ts'
import { storeJudgements, type Queued } from './judgements.ts'
import { IdleWatch } from './idle.ts'

/** A wanted analysis then goes to the back of the queue, so that every open review moves on. */
const SLICE_MS = 4000
/** An older game that no one has reviewed can wait until someone does. */
const RECENT_MS = 7 * 86_400_000

type AnalysisKind = 'analysis' | 'spare-analysis'

interface Reviewed extends Review {
  readonly judge: number
}

/** The second half of the queue is kept for accounts that have nothing in it. */
function hasRoom({ all, own }: Queued): boolean {
  if (own === 0) return all < LIMITS.queuedAnalyses
  return own < LIMITS.analysesOfUser && all < LIMITS.queuedAnalyses / 2
}

/** Judges a game at once for someone who finishes it or opens its review, else in spare time. */
export class Analyses {
  readonly handlers: Handlers<AnalysisKind>
  private readonly idle: IdleWatch
  private wanted = 0

  constructor(
    private readonly context: Context,
    private readonly store: GameStore,
    private readonly botPool: BotPool,
  ) {
    const { clock, log } = context
    this.idle = new IdleWatch(() => {
      this.useSpareTime().catch((err: unknown) => log.debug({ err }, 'No analysis was queued'))
    })

    this.handlers = {
      analysis: {
        // Far more than there are threads, as it is in the pool that accounts take turns.
        atOnce: 32,
        anOwner: botPool.size - 1,
        run: async (job) => {
          const until = performance.now() + SLICE_MS
          this.wanted++
          const done = await this.judge(job, () => performance.now() < until).finally(
            () => this.wanted--,
          )
          return done ? undefined : { againAt: clock.now() }
        },
      },
      'spare-analysis': {
        atOnce: 1,
        // It gives up at the first sign of other work. The next idle spell goes on from what is stored.
        run: async (job) => {
          await this.judge(job, () => this.idle.lasts && this.wanted === 0 && botPool.isIdle)
        },
      },
    }
  }

  /**
   * The review as far as it is judged. Asking for it has the rest judged, on the asker's share. For
   * someone signed out it is the share of the game's maker, who has handed out its address.
   */
  async review(id: string, asker: string | null): Promise<Reviewed> {
    const { database } = this.context
    const game = await this.store.load(id)
    if (!game.table.result) throw new Refusal('not-over', 'Only a finished game has a review.')
    const record = recordOf(game)
    const steps = await judgementsOf(database.db, id)
    const done = steps.length === record.moves.length
    const review = summarise(record, steps, game.table.opened.fork?.moves.length)
    const owner = asker ?? game.table.opened.by
    if (!done && !(await this.queue('analysis', id, hasRoom, owner)))
      throw new Refusal(
        'too-many-analyses',
        'Too many reviews are waiting. Try again in a minute.',
        { retryAfter: 60 },
      )
    return { judge: JUDGE_VERSION, ...review }
  }

  /** All that is slow to judge lies before the last market, so it can be done as the game ends. */
  async prepare(id: string, user: string): Promise<void> {
    const { table } = await this.store.load(id)
    requirePlayedSeat(table, user)
    if (!table.play || !isSolvable(table.play.game))
      throw new Refusal('not-over', 'A review can be prepared from the last market on.')
    await this.request(id, user)
  }

  /** Has a game judged on an account's share, if the queue has room. */
  async request(id: string, owner: string): Promise<void> {
    await this.queue('analysis', id, hasRoom, owner)
  }

  /** Judges what a finished game lacks, past the queue. */
  async judgeWhole(id: string): Promise<void> {
    await this.judge({ key: id, owner: null }, () => true)
  }

  /** Queues the newest game that lacks its analysis. */
  async useSpareTime(): Promise<void> {
    const { database, clock, jobs } = this.context
    // A host's command has these services too, but runs no jobs.
    if (jobs.awakeSince === Infinity) return
    const id = await latestUnjudged(database.db, clock.now() - RECENT_MS, LIMITS.queuedAnalyses)
    if (id) await this.queue('spare-analysis', id, ({ all }) => all < 2)
  }

  close(): void {
    this.idle.close()
  }

  private async queue(
    kind: AnalysisKind,
    key: string,
    admits: (queued: Queued) => boolean,
    owner?: string,
  ): Promise<boolean> {
    const { database, clock, jobs } = this.context
    const job = { kind, key, dueAt: clock.now(), owner }
    const queued = await enqueue(database.db, job, admits)
    jobs.expect(job)
    return queued
  }

  /** From the end, where games are decided and judging is quick. Resolves to whether it is done. */
  private async judge(
    { key: id, owner }: Pick<Job, 'key' | 'owner'>,
    goOn: () => boolean,
  ): Promise<boolean> {
    const { database, hub, settings, jobs, clock } = this.context
    const game = await this.store.load(id)
    const record = recordOf(game)
    const work = Math.ceil((JUDGE_WORK * settings.REVIEW_EFFORT) / 100)
    const known = new Set((await judgementsOf(database.db, id)).map(({ n }) => n))
    const missing = endedStretches(record).filter(({ from }) => !known.has(from))
    for (const [done, { from }] of missing.reverse().entries()) {
      if (done > 0 && !goOn()) return false
      const ticket = { owner, urgency: 'review' } as const
      const steps = await this.botPool.run(ticket, 'judgeStretch', record, from, work)
      await storeJudgements(database.db, id, steps)
      hub.publish(id, { topic: 'analysis', game: id })
    }
    // If it has ended meanwhile, the request for its last stretch found this job in the queue.
    if (!game.table.result) return !(await this.store.load(id)).table.result
    await jobs.add({ kind: 'performance', key: id, dueAt: clock.now() })
    return true
  }
}
