import type { Chance } from '@nobunaga/engine'
import type { Portrait } from '@nobunaga/protocol'
import type { TableEvent } from './events.ts'
import type { Table } from './table.ts'

/** Since when an account has had its name, and whether it had another before. */
export interface Naming {
  readonly since: number
  readonly renamed: boolean
}

/** A table, with what is stored beside its stream because it can be erased. */
export interface TableState {
  readonly table: Table
  /** `null` stands for an erased name. */
  readonly guests: readonly (string | null)[]
  readonly names: Readonly<Partial<Record<string, string | null>>>
  /** By account. Left out where no one has been renamed. */
  readonly namings?: Readonly<Partial<Record<string, Naming>>> | null
  /** The accounts that are marked as programs. */
  readonly programs?: readonly string[] | null
  /** By account, of those who have chosen one. */
  readonly portraits?: Readonly<Partial<Record<string, Portrait>>> | null
  /** By account, the accounts that have blocked it. Left out where no one is blocked. */
  readonly blockers?: Readonly<Partial<Record<string, Partial<Record<string, true>>>>> | null
}

/** What a command comes to. An empty one stores nothing. */
export interface Decision {
  readonly events?: readonly TableEvent[]
  readonly guests?: TableState['guests']
}

/** The outside facts that a command may use. */
export interface Moment {
  readonly now: number
  readonly chance: Chance
}

/** Pure, as it is run again after a lost race. It refuses by throwing a `Refusal`. */
export type Command = (state: TableState, moment: Moment) => Decision
