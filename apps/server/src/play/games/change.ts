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

/** Names the jobs to store in the same commit as a change. Pure, as a change may lose its race. */
export type Planner = (change: Change) => readonly NewJob[]

export interface FollowUps {
  /** Events from outside facts that a change calls for. A move calls for none, and gets no promise. */
  readonly facts: readonly ((change: Change) => Promise<readonly TableEvent[]> | undefined)[]
  readonly planners: readonly Planner[]
  /** Told of each change that this server has committed. */
  readonly listeners: readonly ((change: Change) => void)[]
}
