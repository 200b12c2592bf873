import type { Context } from '../../base/context.ts'
import type { Database } from '../../base/db/database.ts'
import { allRows } from '../../base/db/paged.ts'
import { announceGroup } from '../../people/groups/announce.ts'
import { rateAnew } from '../../league/ratings/rate.ts'
import { checkRatings } from '../../league/ratings/verify.ts'
import { checkSeasons, repairSeasons } from '../../league/seasons/verify.ts'

/** Ratings and standings stand on the games' read models, so those are to be checked first. */
export async function* checkGroups({
  db,
}: Database): AsyncGenerator<{ id: string; differences: string[] }> {
  const groups = db.selectFrom('groups').select('id')
  for await (const { id } of allRows(groups, { id: 'id' })) {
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
