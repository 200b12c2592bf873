import type { Change, Planner } from '../games/change.ts'
import { awaitedUser, deadlineOf, isRunning, moveCount, type Table } from '../table/table.ts'

/** The job, one a game, that looks whether the game has something to tell. */
export const WATCH = 'notices'

/** Far longer than it takes to commit a move that has been decided. */
const COMMIT_MARGIN_MS = 45_000
const LONGEST_WARNING_MS = 12 * 3600 * 1000
const LAST_STAGE = 1_000_000

/** What a game has to tell. Its `stage` only grows, which is how each is told once. */
export interface Occasion {
  readonly kind: 'turn' | 'deadline' | 'result' | 'cancelled'
  readonly stage: number
}

export function planNotices(delayMs: number): Planner {
  return ({ before, after: { table }, events, now }: Change) => {
    if (events.length === 0) return []
    const ran = before !== null && isRunning(before.table) ? before.table : null
    // The job follows a game until a turn has lasted the delay, so a quick move need not write it.
    if (ran && now + COMMIT_MARGIN_MS < ran.play.turnSince + delayMs) return []
    if (isRunning(table))
      return [{ kind: WATCH, key: table.id, dueAt: table.play.turnSince + delayMs }]
    return ran ? [{ kind: WATCH, key: table.id, dueAt: now }] : []
  }
}

/** What is due now, and when to look again if nothing happens at the table. */
export function schedule(
  table: Table,
  now: number,
  delayMs: number,
): { due?: Occasion; againAt?: number } {
  if (!isRunning(table))
    return { due: { kind: table.result ? 'result' : 'cancelled', stage: LAST_STAGE } }

  const turnAt = table.play.turnSince + delayMs
  if (now < turnAt) return { againAt: turnAt }
  if (!awaitedUser(table)) return {}

  const turn: Occasion = { kind: 'turn', stage: 2 * moveCount(table) }
  const deadline = deadlineOf(table)
  if (deadline === null) return { due: turn }
  const warnAt = deadline - Math.min((deadline - table.play.clockSince) / 4, LONGEST_WARNING_MS)
  if (warnAt <= turnAt) return { due: turn }
  if (now < warnAt) return { due: turn, againAt: warnAt }
  return { due: now < deadline ? { kind: 'deadline', stage: turn.stage + 1 } : turn }
}
