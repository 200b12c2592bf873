import type { NewJob } from '../../base/jobs/queue.ts'
import type { TableEvent } from '../../table/model/events.ts'
import type { TableState } from '../../table/model/state.ts'
import type { Repeats } from './repeats.ts'

/** A game as the database holds it. `revision` is private, and grows with each commit. */
export interface StoredGame extends TableState {
  readonly revision: number
  readonly repeats: Repeats | null
}

/** What one commit does to one game. */
export interface Change {
  /** `null` for a new game. */
  readonly before: StoredGame | null
  readonly after: StoredGame
  readonly events: readonly TableEvent[]
  readonly now: number
}

/**
 * Names the jobs that a change sets off once, such as news, to store in its commit. Pure, as a
 * change may lose its race. What a running game cannot do without is a `Need`.
 */
export type Planner = (change: Change) => readonly NewJob[]

/** True of most moves, which then need no work about who is at the table. */
export function hasSamePeople({ before, after: { table } }: Change): boolean {
  return (
    before?.table.status === table.status &&
    before.table.chairs === table.chairs &&
    before.table.invitations === table.invitations &&
    before.table.keys === table.keys
  )
}
