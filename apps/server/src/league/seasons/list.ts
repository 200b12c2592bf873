import type { Page, SeasonList } from '@nobunaga/protocol'
import type { Db } from '../../base/db/database.ts'
import { membersOf } from '../../people/groups/members.ts'
import { badFields } from '../../base/http/validate.ts'
import { headingOf } from './show.ts'
import { currentNumber, entrantsOf, latestSeason } from './store.ts'

export async function listSeasons(
  db: Db,
  group: string,
  { limit, after }: Page,
): Promise<SeasonList> {
  if (after !== undefined && !/^\d{1,9}$/.test(after))
    throw badFields({ field: 'after', cause: 'must be the `next` of an earlier page' })
  const rows = await db
    .selectFrom('seasons')
    .select(['id', 'group_id', 'number', 'games', 'started_at', 'ended_at', 'ended_early'])
    .where('group_id', '=', group)
    .$if(after !== undefined, (query) => query.where('number', '<', Number(after)))
    .orderBy('number', 'desc')
    .limit(limit)
    .execute()
  const last = rows.at(-1)?.number ?? 1
  return {
    seasons: rows.map(headingOf),
    next: last > 1 ? String(last) : null,
    sittingOut: await sittingOut(db, group),
  }
}

/** Someone who joins the group during a season is not in it unless they ask to be. */
async function sittingOut(db: Db, group: string): Promise<string[]> {
  const latest = await latestSeason(db, group)
  const entrants = await entrantsOf(db, group, currentNumber(latest))
  return (await membersOf(db, group))
    .map(({ id }) => id)
    .filter((id) => entrants.find((one) => one.id === id)?.sitsOut ?? latest?.ended_at === null)
}
