import { JUDGE_VERSION, type JudgedStep } from '@nobunaga/bots'
import { sql } from 'kysely'
import { json, type Db } from '../../base/db/database.ts'
import { exclusively } from '../../base/db/serial.ts'
import { storeJob, type NewJob } from '../../base/jobs/queue.ts'

export async function judgementsOf(db: Db, game: string): Promise<JudgedStep[]> {
  const rows = await db
    .selectFrom('judgements')
    .select('facts')
    .where('game_id', '=', game)
    .where('judge', '=', JUDGE_VERSION)
    .execute()
  return rows.map(({ facts }) => facts as JudgedStep)
}

export async function storeJudgements(db: Db, game: string, steps: JudgedStep[]): Promise<void> {
  await db
    .insertInto('judgements')
    .values(
      steps.map((step) => ({ game_id: game, judge: step.version, n: step.n, facts: json(step) })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute()
}

/** How many games wait in a queue, and how many of them for one account. */
export interface Queued {
  readonly all: number
  readonly own: number
}

/**
 * Resolves to whether the game is in the queue. Unlike `jobs.add`, it leaves a job that is there
 * alone, as a second run would repeat its work.
 */
export function enqueue(
  db: Db,
  job: NewJob,
  admits: (queued: Queued) => boolean,
): Promise<boolean> {
  return exclusively(db, job.kind, async (trx) => {
    const queued = await trx
      .selectFrom('jobs')
      .select(['key', 'owner'])
      .where('kind', '=', job.kind)
      .execute()
    if (queued.some(({ key }) => key === job.key)) return true
    const own = queued.filter(({ owner }) => owner === job.owner).length
    if (!admits({ all: queued.length, own })) return false
    await storeJob(trx, job)
    return true
  })
}

/** The newest that waits for its analysis, of the last `among` games to finish since an instant. */
export async function latestUnjudged(
  db: Db,
  since: number,
  among: number,
): Promise<string | undefined> {
  const recent = db
    .selectFrom('games')
    .select(['id', 'ended_at'])
    .where('status', '=', sql.lit('finished'))
    .where('ended_at', '>', new Date(since))
    .orderBy('ended_at', 'desc')
    .limit(among)
  // A game is judged from its end, so the judgement of its deal says that nothing slow is left.
  const judged = db
    .selectFrom('judgements')
    .select('n')
    .where('game_id', '=', sql.ref<string>('id'))
    .where((eb) => eb.and({ judge: JUDGE_VERSION, n: 0 }))
  const queued = db
    .selectFrom('jobs')
    .select('key')
    .where('key', '=', sql<string>`id::text`)
    .where('kind', 'in', ['analysis', 'spare-analysis'])
  const game = await db
    .selectFrom(recent.as('recent'))
    .select('id')
    .where(judged, 'is', null)
    .where(queued.limit(1), 'is', null)
    .orderBy('ended_at', 'desc')
    .limit(1)
    .executeTakeFirst()
  return game?.id
}
