import type { Context } from '../../base/context.ts'
import { DatabaseAway } from '../../base/db/errors.ts'
import { speedOf } from '../../table/seats/matching.ts'
import { usersAt } from '../../table/model/table.ts'
import type { Rooms } from '../sockets/rooms.ts'
import { keyOf, noteAttendances, PRESENCE_MS, type Attendance } from './attendance.ts'

const CALL_MS = 2000

/** Tells all servers, through the database, who watches their own open live table at this one. */
export class RollCall {
  private readonly timer = setInterval(() => void this.callInTurn(), CALL_MS).unref()
  private noted: readonly Attendance[] = []
  private calling = false

  constructor(
    private readonly context: Context,
    private readonly rooms: Rooms,
  ) {}

  async call(): Promise<void> {
    const { database, clock } = this.context
    const now = clock.now()
    const present = [...this.rooms.waiting()].flatMap(({ table, watchers }) => {
      const seated = speedOf(table) === 'live' ? usersAt(table) : []
      return seated
        .filter((user) => watchers.includes(user))
        .map((user_id) => ({ game_id: table.id, user_id, until: new Date(now + PRESENCE_MS) }))
    })
    const keys = new Set(present.map(keyOf))
    const gone = this.noted.filter((one) => !keys.has(keyOf(one)))
    const rows = [...present, ...gone.map((one) => ({ ...one, until: new Date(now) }))]
    if (rows.length > 0) await noteAttendances(database.db, rows, now)
    this.noted = present
  }

  close(): void {
    clearInterval(this.timer)
  }

  private async callInTurn(): Promise<void> {
    if (this.calling) return
    this.calling = true
    await this.call().catch((err: unknown) => {
      if (!(err instanceof DatabaseAway)) this.context.log.warn({ err }, 'A roll call failed')
    })
    this.calling = false
  }
}
