import type { Context } from '../../base/context.ts'
import type { Planner } from '../../play/games/change.ts'
import { announceGroup } from '../../people/groups/announce.ts'
import type { Handler } from '../../base/jobs/jobs.ts'
import { ratePage, ratingJob } from './rate.ts'

export const planRating: Planner = ({ before, after: { table }, now }) =>
  table.opened.group && table.result && !before?.table.result
    ? [ratingJob(table.opened.group, table.id, now)]
    : []

export function ratingHandler(context: Context): Handler<'rating'> {
  const { database, clock } = context
  return {
    atOnce: 2,
    // A group's backlog leaves room for the other groups.
    anOwner: 1,
    async run({ key, owner }) {
      if (!owner) throw new Error(`The rating job of game ${key} names no group`)
      if (!(await ratePage(database.db, owner, clock.now()))) return
      await announceGroup(context, owner)
      // The embedded database answers without a turn of the event loop, which players need.
      await new Promise(setImmediate)
      // It may have been the job of a later page. One that is done is gone, and is not put back.
      return { againAt: clock.now() }
    },
  }
}
