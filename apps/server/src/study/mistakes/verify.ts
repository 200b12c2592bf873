import { isDeepStrictEqual } from 'node:util'
import { JUDGE_VERSION, stretchesOf, type JudgedStep } from '@nobunaga/bots'
import { replay } from '@nobunaga/engine'
import type { SelectQueryBuilder } from 'kysely'
import type { Db } from '../../base/db/database.ts'
import { DatabaseAway } from '../../base/db/errors.ts'
import { FIRST_ID, PAGE_ROWS, pages } from '../../base/db/paged.ts'
import type { StoredGame } from '../../play/games/change.ts'
import type { GameContext } from '../../play/games/requests.ts'
import type { GameStore } from '../../play/games/store.ts'
import { recordOf } from '../../table/record.ts'
import type { Analyses } from '../review/analyses.ts'
import { compare } from './compare.ts'
import { keepFindings } from './job.ts'
import { holdersOf, rowsOf, type PlayerRows } from './rows.ts'

/**
 * Goes through the games that have been judged, or have rows that stand on a review. Any other is
 * judged when someone asks. The judge's figures are taken as stored, as its search takes seconds.
 */
export async function* checkReviews(
  db: Db,
  store: GameStore,
): AsyncGenerator<{ id: string; differences: string[] }> {
  for await (const { id } of reviewedGames(db)) {
    const first = await checkReview(db, store, id)
    // A job may have written between two of the reads.
    yield { id, differences: first.length > 0 ? await checkReview(db, store, id) : first }
    // The embedded database answers without a turn of the event loop, which players need.
    await new Promise(setImmediate)
  }
}

/** Judges here and now, as a long queue of repairs would turn players' reviews away. */
export async function repairReview(
  context: GameContext & { analyses: Analyses },
  id: string,
): Promise<void> {
  const { database, games, analyses } = context
  const { db } = database
  if (!areSound(await games.store.load(id), await storedJudgements(db, id)))
    await db.deleteFrom('judgements').where('game_id', '=', id).execute()
  await analyses.judgeWhole(id)
  await db.deleteFrom('performances').where('game_id', '=', id).execute()
  // If the seats change meanwhile, that commit plans the same work.
  await keepFindings(context, games.store, id)
}

async function* reviewedGames(db: Db): AsyncIterable<{ id: string }> {
  const all = pages<{ id: string }>((last) =>
    gamesIn(db, 'judgements', last?.id)
      .union(gamesIn(db, 'performances', last?.id))
      .union(gamesIn(db, 'retries', last?.id))
      .orderBy('id')
      .limit(PAGE_ROWS)
      .execute(),
  )
  for await (const rows of all) yield* rows
}

/** A page of them, so that no more of the table is read than the union can use. */
function gamesIn(
  db: Db,
  table: 'judgements' | 'performances' | 'retries',
  after = FIRST_ID,
): SelectQueryBuilder<{ page: { id: string } }, 'page', { id: string }> {
  const ids = db.selectFrom(table).select('game_id as id').distinct().where('game_id', '>', after)
  return db.selectFrom(ids.orderBy('game_id').limit(PAGE_ROWS).as('page')).select('id')
}

async function checkReview(db: Db, store: GameStore, id: string): Promise<string[]> {
  const game = await finishedGame(store, id)
  if (!game) return []
  const judgements = await storedJudgements(db, id)
  // What a newer release has judged is for that release to check.
  if (judgements.some(({ judge }) => judge > JUDGE_VERSION)) return []
  if (!areSound(game, judgements)) return ['judgements do not fit the moves']
  if (await isUnderWay(db, id)) return []

  const stored = await storedRows(db, id)
  const due = rowsOf(game, stepsOf(judgements))
  if (due) return compare(stored, due)
  return (await standsOnJudgements(db, game, stored)) ? ['judgements are missing'] : []
}

/** A damaged stream is named by the check of the games, and has no review to check. */
async function finishedGame(store: GameStore, id: string): Promise<StoredGame | null> {
  try {
    const { game } = await store.loadStream(id)
    return game.table.result && !replay(recordOf(game)).failure ? game : null
  } catch (error) {
    if (error instanceof DatabaseAway) throw error
    return null
  }
}

interface Judgement {
  readonly judge: number
  readonly n: number
  readonly facts: object
}

function storedJudgements(db: Db, id: string): Promise<Judgement[]> {
  return db
    .selectFrom('judgements')
    .select(['judge', 'n', 'facts'])
    .where('game_id', '=', id)
    .where('judge', '>=', JUDGE_VERSION)
    .orderBy('n')
    .execute()
}

function stepsOf(judgements: readonly Judgement[]): JudgedStep[] {
  return judgements.map(({ facts }) => facts as JudgedStep)
}

/** The judge stores a stretch whole, and never comes back to one that it has begun. */
function areSound(game: StoredGame, judgements: readonly Judgement[]): boolean {
  const stored = judgements.map(({ n }) => n)
  const whole = stretchesOf(recordOf(game))
    .filter(({ from }) => stored.includes(from))
    .flatMap(({ from, to }) => Array.from({ length: to - from }, (_, at) => from + at))
  const steps = stepsOf(judgements)
  try {
    rowsOf(game, steps)
    return isDeepStrictEqual(stored, whole) && steps.every(({ n }, at) => n === stored[at])
  } catch {
    return false
  }
}

async function isUnderWay(db: Db, id: string): Promise<boolean> {
  const jobs = await db
    .selectFrom('jobs')
    .select('kind')
    .where('kind', 'in', ['analysis', 'spare-analysis', 'performance'])
    .where('key', '=', id)
    .execute()
  return jobs.length > 0
}

async function storedRows(db: Db, id: string): Promise<PlayerRows[]> {
  const performances = await db
    .selectFrom('performances')
    .selectAll()
    .where('game_id', '=', id)
    .execute()
  const mistakes = await db
    .selectFrom('mistakes')
    .selectAll()
    .where('game_id', '=', id)
    .orderBy('move')
    .execute()
  return performances.map((performance) => ({
    performance,
    mistakes: mistakes.filter(({ user_id }) => user_id === performance.user_id),
  }))
}

/** An older judge's rows stand until their player asks for new ones, and keep the retries due. */
async function standsOnJudgements(
  db: Db,
  game: StoredGame,
  stored: readonly PlayerRows[],
): Promise<boolean> {
  if (stored.some(({ performance }) => performance.judge >= JUDGE_VERSION)) return true
  const kept = stored.map(({ performance }) => performance.user_id)
  const lacking = holdersOf(game).filter((user) => !kept.includes(user))
  const retries = await db
    .selectFrom('retries')
    .select('user_id')
    .where('game_id', '=', game.table.id)
    .execute()
  return retries.some(({ user_id }) => lacking.includes(user_id))
}
