import type { Context } from '../../base/context.ts'
import type { Db } from '../../base/db/database.ts'
import type { JobKind } from '../../base/jobs/kinds.ts'
import type { Clearing } from '../../play/games/departures.ts'
import type { GameStore } from '../../play/games/store.ts'
import type { Analyses } from '../../study/review/analyses.ts'

/** All that must be said of a table. */
export type Policy<Row> = Origin<Row> & Export & Erasure

/** A source is lost for good without a backup. What is derived has a check that rebuilds it. */
type Origin<Row> =
  | { readonly holds: 'source'; readonly check?: Check }
  | { readonly holds: 'derived' | Mixture<Row>; readonly check: Check }

type Mixture<Row> =
  /** The other columns are derived. */
  | { readonly sourceColumns: readonly (keyof Row)[] }
  | { readonly byKind: Readonly<Record<JobKind, 'source' | 'derived'>> }

/** The members of a player's export by their names, or why there are none. */
type Export =
  { readonly exports: Readonly<Record<string, Reader>> } | { readonly notExported: string }

/** Never gives a secret. A list that may be long is given piece by piece. */
type Reader = (db: Db, user: string, store: GameStore) => Promise<unknown> | AsyncIterable<unknown>

/** Each way of erasing runs more than once. */
type Erasure =
  /** In the one commit that erases the person. */
  | { readonly erase: Eraser }
  /** After that commit, for what takes many. */
  | {
      readonly eraseAfter: (
        services: DataServices,
        user: string,
        stopping?: AbortSignal,
      ) => Promise<void>
    }
  /** Why an erasure has nothing to do here. */
  | { readonly notErased: string }

export type Eraser = (trx: Db, user: string, now: number) => Promise<unknown>

export interface DataServices extends Context, Clearing {
  readonly analyses: Analyses
}

/** One pass of `verify`. Tables that are worked out together share one. */
export interface Check {
  /** What it goes through, as in `game`. */
  readonly noun: string
  /** What a repair does to so many of those, as in `rebuild the read models of`. */
  readonly cure: string
  /** Safe while people play, and holds one page in memory. */
  readonly pages: (services: DataServices) => AsyncIterable<CheckedPage>
}

export interface CheckedPage {
  readonly checked: number
  /** How much of the pass is done, from 0 to 1, where that is known. */
  readonly share?: number
  readonly faults: readonly Fault[]
}

export interface Fault {
  /** As in `Game <id>`. */
  readonly subject: string
  readonly differences: readonly string[]
  /** `null` where a source is damaged. */
  readonly repair: (() => Promise<unknown>) | null
}
