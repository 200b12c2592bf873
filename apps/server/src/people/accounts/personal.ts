import type { Db } from '../../base/db/database.ts'

/** One member of a player's export, and the rows behind it. `app/personal.ts` lists them all. */
export interface PersonalData {
  /** Never a secret. A list that may be long is given piece by piece. */
  readonly read: (db: Db, user: string) => Promise<unknown> | AsyncIterable<unknown>
  /** Runs in a transaction, and more than once. */
  readonly erase: (db: Db, user: string, now: number) => Promise<unknown>
}
