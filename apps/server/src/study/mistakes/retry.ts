import { MISTAKE } from '@nobunaga/bots'
import { sameMove, type Move } from '@nobunaga/engine'
import { isBetter, Refusal, type Retry } from '@nobunaga/protocol'
import { isUuid, type Db } from '../../base/db/database.ts'
import { exclusively } from '../../base/db/serial.ts'
import { noSuchGame } from '../../play/games/store.ts'
import type { MistakeFacts } from './findings.ts'
import { IS_SURE } from './lists.ts'
import { afterRetry, dateOf } from './schedule.ts'

type Judged = MistakeFacts['moves'][number]

/** Doubt may excuse a gap of over half a mistake, but never a whole one. */
function isAboutAsGood(tried: Judged, best: Judged): boolean {
  const gap = best.win - tried.win
  return gap < MISTAKE / 2 || (gap < MISTAKE && !isBetter(best, tried))
}

export function judgeRetry(
  { moves, swing }: MistakeFacts,
  move: Move | null,
): Omit<Retry, 'dueOn'> {
  const judged = (wanted: Move): Judged => {
    const known = moves.find((one) => sameMove(one.move, wanted))
    if (!known) throw new Refusal('illegal-move', 'That move was not open in this position.')
    return known
  }
  const best = judged(swing.instead)
  const played = judged(swing.played)
  const tried = move && judged(move)
  const found = !!tried && tried.win > played.win && isAboutAsGood(tried, best)
  return { found, win: tried?.win ?? null, best: { move: best.move, win: best.win }, swing }
}

/** Judges an answer, and sets when the mistake comes back. */
export async function retry(
  db: Db,
  key: { user_id: string; game_id: string; move: number },
  answer: Move | null,
  today: number,
): Promise<Retry> {
  if (!isUuid(key.game_id)) throw noSuchGame()
  return exclusively(db, `performance ${key.game_id}`, async (trx) => {
    // The number is compared here, as any may be asked for and the column is small.
    const marked = await trx
      .selectFrom('mistakes')
      .select(['move', 'facts'])
      .where((eb) => eb.and({ user_id: key.user_id, game_id: key.game_id }))
      .where(IS_SURE)
      .execute()
    const mistake = marked.find(({ move }) => move === key.move)
    if (!mistake) throw new Refusal('no-such-mistake', 'That is not one of your marked moves.')
    const judged = judgeRetry(mistake.facts as MistakeFacts, answer)
    const before = await trx
      .selectFrom('retries')
      .select(['finds', 'due_day'])
      .where((eb) => eb.and(key))
      .executeTakeFirst()
    const schedule = afterRetry(before, judged.found, today)
    await trx
      .insertInto('retries')
      .values({ ...key, ...schedule })
      .onConflict((conflict) =>
        conflict.columns(['user_id', 'game_id', 'move']).doUpdateSet(schedule),
      )
      .execute()
    return { ...judged, dueOn: dateOf(schedule.due_day) }
  })
}
