import type { Db } from '../../base/db/database.ts'
import type { Handler } from '../../base/jobs/jobs.ts'
import { matchedAt, needsPresence, withoutAbsent } from '../../table/seats/matching.ts'
import type { Table } from '../../table/model/table.ts'
import type { FollowUps } from '../games/execute.ts'
import type { Need } from '../games/needs.ts'
import type { GameContext } from '../games/requests.ts'
import { ABSENCE_MS, absentees } from './attendance.ts'

/** Goes by what a change does, so that no way to start a game can pass it by. */
export function absentAtStart(db: Db): FollowUps['precedes'] {
  return ({ before, after, now }, by) => {
    const table = before?.table
    const starts = table?.status === 'open' && after.table.status === 'playing'
    if (!starts || !needsPresence(after.table)) return undefined
    return absentees(db, [table], now).then((absentFrom) => {
      const absent = absentFrom(table).filter((user) => user !== by)
      return absent.length > 0 ? withoutAbsent(table, absent) : []
    })
  }
}

function awaitsPresent(table: Table): boolean {
  return table.status === 'open' && needsPresence(table)
}

export const absenceNeed: Need = {
  job: (table, now) =>
    awaitsPresent(table) ? { kind: 'absence', key: table.id, dueAt: now + ABSENCE_MS } : undefined,
  isKept: ({ before }) => !!before && awaitsPresent(before.table),
}

/** Keeps the lobby free of live tables whose players have gone. */
export function absenceHandler({ database, games, clock }: GameContext): Handler<'absence'> {
  return {
    atOnce: 4,
    async run({ key }) {
      const { table: seen } = await games.store.load(key)
      if (!awaitsPresent(seen)) return undefined
      const absentFrom = await absentees(database.db, [seen], clock.now() - ABSENCE_MS)
      const { table: left } = await games.execute(key, ({ table }) => {
        const gone = absentFrom(table).filter((user) => matchedAt(table).includes(user))
        return awaitsPresent(table) && gone.length > 0 ? { events: withoutAbsent(table, gone) } : {}
      })
      return { againAt: awaitsPresent(left) ? clock.now() + ABSENCE_MS : undefined }
    },
  }
}
