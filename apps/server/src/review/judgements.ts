import { JUDGE_VERSION, type JudgedStep } from '@nobunaga/bots'
import { json, type Database, type Db } from '../db/database.ts'

/** The job of a review that someone has opened, and of one that no one waits for. */
export const [WANTED, SPARE] = ['analysis', 'spare-analysis']

export async function judgementsOf(db: Db, game: string): Promise<JudgedStep[]> {
  const rows = await db
    .selectFrom('judgements')
    .select('facts')
    .where('game_id', '=', game)
    .where('judge', '=', JUDGE_VERSION)
    .execute()
  return rows.map(({ facts }) => facts as JudgedStep)
}

export async function storeJudgement(db: Db, game: string, step: JudgedStep): Promise<void> {
  await db
    .insertInto('judgements')
    .values({ game_id: game, judge: step.version, n: step.n, facts: json(step) })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
}

export async function dropOlderJudgements(db: Db, game: string): Promise<void> {
  await db
    .deleteFrom('judgements')
    .where('game_id', '=', game)
    .where('judge', '<', JUDGE_VERSION)
    .execute()
}

// Unlike `jobs.add`, it leaves a job that is there alone, as a second run would repeat its work.
const ENQUEUE = `
  with added as (
    insert into jobs (kind, key, payload, due_at)
    select $1::text, $2::text, '{}', $3::timestamptz
    where (select count(*) from jobs where kind = $1) < $4::integer
    on conflict (kind, key) do update set kind = excluded.kind
    returning key
  )
  select key from added union select key from jobs where kind = $1 and key = $2`

/** Resolves to whether the game is in the queue, which holds `room` games of this kind. */
export async function enqueue(
  database: Database,
  { kind, key, dueAt, room }: { kind: string; key: string; dueAt: number; room: number },
): Promise<boolean> {
  return (await database.query(ENQUEUE, [kind, key, new Date(dueAt), room])).length > 0
}

// A game is judged from its end, so the judgement of its deal says that it is done.
const UNJUDGED = `
  select id from (
    select id, ended_at from games where status = 'finished' and ended_at > $1
    order by ended_at desc limit $2
  ) as recent
  where (select n from judgements where game_id = id and judge = $3 and n = 0) is null
    and (select 1 from jobs where kind in ($4, $5) and key = id::text limit 1) is null
  order by ended_at desc limit 1`

/** The newest that waits for its analysis, of the last `among` games to finish since an instant. */
export async function latestUnjudged(
  database: Database,
  since: number,
  among: number,
): Promise<string | undefined> {
  const parameters = [new Date(since), among, JUDGE_VERSION, WANTED, SPARE]
  return (await database.query<{ id: string }>(UNJUDGED, parameters))[0]?.id
}
