import type { Db } from '../../base/db/database.ts'
import type { NewJob } from '../../base/jobs/queue.ts'
import type { Table } from '../../table/model/table.ts'
import type { Change } from './change.ts'

/** A job that a game cannot go on without. The commit, `verify` and the repair all go by this. */
export interface Need {
  /** Such a job looks at its game anew, so one that runs too soon or twice does no harm. */
  job(table: Table, now: number): NewJob | undefined
  /** Whether the job that was stored before a change does for after it, which spares a write. */
  isKept?(change: Change): boolean
  /** Whether a job that is not stored has ended because nothing is left for it to do. */
  isDone?(table: Table, db: Db, now: number): boolean | Promise<boolean>
  /** It never sleeps past the instant that `job` gives. */
  readonly isPunctual?: true
}

export function neededJobs(needs: readonly Need[], table: Table, now: number): NewJob[] {
  return needs.flatMap((need) => need.job(table, now) ?? [])
}

/** Those of a game's jobs that a change has to write. */
export function changedJobs(needs: readonly Need[], change: Change): NewJob[] {
  if (change.events.length === 0) return []
  const changed = needs.filter((need) => !need.isKept?.(change))
  return neededJobs(changed, change.after.table, change.now)
}
