import type { Context } from '../context.ts'
import type { Database } from '../db/database.ts'
import { FIRST_ID, PAGE_ROWS, paged } from '../db/paged.ts'
import { announceGroup } from '../groups/announce.ts'
import { rateAnew } from '../ratings/rate.ts'
import { checkRatings } from '../ratings/verify.ts'
import { checkSeasons, repairSeasons } from '../seasons/verify.ts'

/** Ratings and standings stand on the games' read models, so those are to be checked first. */
export async function* checkGroups({
  db,
}: Database): AsyncGenerator<{ id: string; differences: string[] }> {
  const groups = paged<{ id: string }>((last) =>
    db
      .selectFrom('groups')
      .select('id')
      .where('id', '>', last?.id ?? FIRST_ID)
      .orderBy('id')
      .limit(PAGE_ROWS)
      .execute(),
  )
  for await (const { id } of groups) {
    yield { id, differences: [...(await checkRatings(db, id)), ...(await checkSeasons(db, id))] }
    // The embedded database answers without a turn of the event loop, which players need.
    await new Promise(setImmediate)
  }
}

export async function repairGroup(context: Context, id: string): Promise<void> {
  await rateAnew(context.database.db, id, context.clock.now())
  await repairSeasons(context.database.db, id)
  await announceGroup(context, id)
}
