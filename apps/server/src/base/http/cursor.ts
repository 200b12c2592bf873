import { sql, type RawBuilder } from 'kysely'
import { badFields } from './validate.ts'

/** A place in a list that is sorted by group, instant and id. */
export interface Cursor {
  readonly group: number
  readonly at: Date
  readonly id: string
}

const CURSOR = /^(\d)_(\d{1,14})_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/

export function parseCursor(text: string | undefined): Cursor | undefined {
  if (text === undefined) return undefined
  const [, group, at, id] = CURSOR.exec(text) ?? []
  if (id) return { group: Number(group), at: new Date(Number(at)), id }
  throw badFields({ field: 'after', cause: 'must be the `next` of an earlier page' })
}

/** The condition for the rows that follow the page `after`, in a list that has the newest first. */
export function olderThan(after: string | undefined, at: string, id: string): RawBuilder<boolean> {
  const from = parseCursor(after)
  return from ? sql`(${sql.ref(at)}, ${sql.ref(id)}) < (${from.at}, ${from.id})` : sql`true`
}

/** Cuts a page from rows of which one more than `limit` was asked for. */
export function pageOf<Row extends Cursor>(
  found: readonly Row[],
  limit: number,
): { rows: Row[]; next: string | null } {
  const last = found.length > limit ? found[limit - 1] : undefined
  const next = last ? `${last.group}_${last.at.getTime()}_${last.id}` : null
  return { rows: found.slice(0, limit), next }
}
