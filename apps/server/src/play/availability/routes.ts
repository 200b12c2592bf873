import type { Db } from '../../base/db/database.ts'
import { announceMember } from '../../people/groups/announce.ts'
import { handlers } from '../../base/http/api.ts'
import { storeJob } from '../../base/jobs/queue.ts'
import { wakeHeld } from './held.ts'
import { endHoliday, goAway, holidayOf } from './holidays.ts'
import { requireSound } from './nights.ts'
import { dropQuietHours, quietHoursOf, setQuietHours } from './quiet-hours.ts'
import { updateTables, type AvailabilityContext } from './tables.ts'

/** Longer than it takes to commit a game's start that has read the settings. */
const RECHECK_MS = 10_000

/** Resolves to whether the setting has changed. If not, no game or season is disturbed. */
type Store = (trx: Db, now: number) => Promise<boolean>
type Alongside = (trx: Db, user: string, now: number) => Promise<void>

const tellSeasons: Alongside = (trx, user, now) =>
  storeJob(trx, { kind: 'holiday-changed', key: user, dueAt: now })

export const availabilityRoutes = handlers((context: AvailabilityContext) => {
  const { database, clock, hub } = context
  const { db } = database

  /**
   * One commit stores the setting and a job, so a crash cannot leave some games untold. The job
   * goes over them all again, which also catches a game that began, or a request that crossed.
   */
  async function change(user: string, store: Store, alongside: Alongside): Promise<boolean> {
    const now = clock.now()
    const changed = await db.transaction().execute(async (trx) => {
      if (!(await store(trx, now))) return false
      await alongside(trx, user, now)
      await storeJob(trx, { kind: 'rest-changed', key: user, dueAt: now + RECHECK_MS })
      return true
    })
    if (!changed) return false
    hub.publish(user, { topic: 'rest' })
    await updateTables(context, user)
    return true
  }

  async function changeHoliday(user: string, store: Store): Promise<void> {
    if (await change(user, store, tellSeasons)) await announceMember(context, user)
  }

  return {
    'GET /me/away': async ({ user }) => ({ away: await holidayOf(db, user, clock.now()) }),

    'PUT /me/away': async ({ user, body }) => {
      await changeHoliday(user, (trx, now) => goAway(trx, user, body, now))
      return { away: await holidayOf(db, user, clock.now()) }
    },

    'DELETE /me/away': async ({ user }) => {
      await changeHoliday(user, (trx, now) => endHoliday(trx, user, now))
      return { away: null }
    },

    'GET /me/quiet-hours': async ({ user }) => ({ quietHours: await quietHoursOf(db, user) }),

    'PUT /me/quiet-hours': async ({ user, body }) => {
      requireSound(body)
      await change(user, (trx) => setQuietHours(trx, user, body), wakeHeld)
      return { quietHours: body }
    },

    'DELETE /me/quiet-hours': async ({ user }) => {
      await change(user, (trx) => dropQuietHours(trx, user), wakeHeld)
      return { quietHours: null }
    },
  }
})
