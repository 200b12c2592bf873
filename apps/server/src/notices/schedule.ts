import { isDeepStrictEqual } from 'node:util'
import type { Seat } from '@nobunaga/engine'
import type { Db } from '../base/db/database.ts'
import type { Tables } from '../base/db/schema.ts'
import type { Need } from '../play/games/needs.ts'
import { SKEW_MS } from '../base/jobs/clock.ts'
import { awaitedSeats, type Awaited } from '../table/clocks/awaited.ts'
import { isRunning, type Play, type Table } from '../table/model/table.ts'

/** Far longer than it takes to commit a move that has been decided. */
const COMMIT_MARGIN_MS = 45_000
const LONGEST_WARNING_MS = 12 * 3600 * 1000
const LAST_STAGE = 1_000_000

/** What a game has to tell a seat. A seat's `stage` only grows, which is how each is told once. */
export interface DueNotice {
  readonly seat: Seat
  readonly kind: 'turn' | 'deadline' | 'result' | 'cancelled'
  readonly stage: number
}

/** One job a game looks whether it has something to tell. */
export function noticesNeed(delayMs: number): Need {
  return {
    job(table, now) {
      if (!table.play) return undefined
      const dueAt = isRunning(table) ? Math.min(waitingSince(table), now) + delayMs : now
      return { kind: 'notices', key: table.id, dueAt }
    },
    isKept({ before, after, now }) {
      // Only the end of a game that ran here is news.
      if (!before || !isRunning(before.table)) return !isRunning(after.table)
      // The job follows a game until a turn has lasted the delay, so a quick move need not write it.
      const waited = now - waitingSince(before.table)
      if (waited > -SKEW_MS && waited + COMMIT_MARGIN_MS < delayMs) return true
      return hasSameWaits(before.table, after.table)
    },
    async isDone(table, db, now) {
      const people = awaitedSeats(table).filter(({ user }) => user)
      const notices = people.flatMap((awaited) => noticesTo(awaited, table, now, delayMs))
      const told = await toldIn(db, table.id)
      return notices.every((notice) => told && isTold(notice, told))
    },
  }
}

/** One holiday is written to all of a player's games, and changes what few of them have to tell. */
function hasSameWaits(before: Table, after: Table): boolean {
  if (!isRunning(after) || before.play !== after.play) return false
  return isDeepStrictEqual(awaitedSeats(before), awaitedSeats(after))
}

type Told = Pick<Tables['notice_stages'], 'seat_stages'>

function toldIn(db: Db, game: string): Promise<Told | undefined> {
  return db.selectFrom('notice_stages').selectAll().where('game_id', '=', game).executeTakeFirst()
}

export function isTold({ seat, stage }: DueNotice, told: Told): boolean {
  return stage <= (told.seat_stages?.[seat] ?? -1)
}

/** What is due now, and when to look again if nothing happens at the table. */
export function schedule(
  table: Table,
  now: number,
  delayMs: number,
): { due: DueNotice[]; againAt?: number } {
  if (table.replacedBy) return { due: [] }
  if (!isRunning(table)) {
    const kind = table.result ? 'result' : 'cancelled'
    return { due: table.chairs.map((_, seat) => ({ seat, kind, stage: LAST_STAGE })) }
  }
  const people = awaitedSeats(table).filter(({ user }) => user)
  const plans = people.map((awaited) => noticesTo(awaited, table, now, delayMs))
  const instants = [waitingSince(table) + delayMs, ...plans.flat().map(({ at }) => at)]
  const againAt = Math.min(...instants.filter((at) => at > now))
  return {
    due: plans.flatMap((notices) => notices.findLast(({ at }) => at <= now) ?? []),
    againAt: againAt === Infinity ? undefined : againAt,
  }
}

/** That a choice waits, and then that its time is running out. */
function noticesTo(
  { seat, since, askedAfter, deadline = 0 }: Awaited,
  { opened: { moveSeconds = 0 } }: Table,
  now: number,
  delayMs: number,
): (DueNotice & { at: number })[] {
  // A wait that began before the clock was set back is not drawn out by that.
  const due = since > now + SKEW_MS ? now : since + delayMs
  const turn = { seat, kind: 'turn', stage: 2 * askedAfter, at: due } as const
  const at = deadline - Math.min((moveSeconds * 1000) / 4, LONGEST_WARNING_MS)
  if (at <= turn.at || now >= deadline) return [turn]
  return [turn, { seat, kind: 'deadline', stage: turn.stage + 1, at }]
}

function waitingSince(table: Table & { play: Play }): number {
  return Math.min(table.play.turnSince, ...awaitedSeats(table).map(({ since }) => since))
}
