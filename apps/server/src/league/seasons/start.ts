import { MIN_PLAYERS, resolveRules } from '@nobunaga/engine'
import { DAY_MS, LIMITS, Refusal, type NewSeason } from '@nobunaga/protocol'
import { countRows, json, type Db } from '../../base/db/database.ts'
import { findGroup, membersOf } from '../../people/groups/members.ts'
import { storeJob } from '../../base/jobs/queue.ts'
import { newsJob, wake } from './jobs.ts'
import { fieldOf } from './step.ts'
import { currentNumber, entrantsOf, findSeason, latestSeason } from './store.ts'

/** Enters every member who has not asked to sit out. If the id is taken, its season is left alone. */
export async function startSeason(
  trx: Db,
  { id, group }: { id: string; group: string },
  { games, rules, pace, moveSeconds }: NewSeason,
  now: number,
): Promise<void> {
  if (await findSeason(trx, id)) return
  const latest = await latestSeason(trx, group)
  if (latest?.ended_at === null)
    throw new Refusal('season-running', `Season ${latest.number} is still being played.`)
  await requireRoomForSeason(trx, group, now)

  // Whoever leaves from here on finds the season, and wakes it.
  await findGroup(trx, group, 'lock')
  const key = { group_id: group, number: currentNumber(latest) }
  const members = await membersOf(trx, group)
  await trx
    .insertInto('season_players')
    .values(members.map(({ id: user_id }) => ({ ...key, user_id, sits_out: false })))
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  if (fieldOf(games, await entrantsOf(trx, group, key.number), now).players.length < MIN_PLAYERS)
    throw new Refusal('too-few-members', `A season needs ${MIN_PLAYERS} members who take part.`)

  const options = json({ rules: resolveRules(rules), pace, moveSeconds: moveSeconds ?? undefined })
  await trx
    .insertInto('seasons')
    .values({
      id,
      ...key,
      games,
      options,
      started_at: new Date(now),
      ended_early: false,
      ranking: 'wins-played-margin',
    })
    .execute()
  await storeJob(trx, wake(id, now))
  await storeJob(trx, newsJob('season', id, now))
}

async function requireRoomForSeason(db: Db, group: string, now: number): Promise<void> {
  const { seasons } = await db
    .selectFrom('seasons')
    .select(countRows().as('seasons'))
    .where('group_id', '=', group)
    .where('started_at', '>', new Date(now - DAY_MS))
    .executeTakeFirstOrThrow()
  if (seasons >= LIMITS.seasonsADay)
    throw new Refusal('too-many-seasons', `This group has begun ${seasons} seasons in a day.`)
}
