import type { Command } from '../model/state.ts'
import { hostOf, type Table } from '../model/table.ts'
import { invitationOf } from './held.ts'

/** A code is said aloud and soon runs out, so it must not be traded for the invite, which lasts. */
export const byCode =
  (user: string, join: Command): Command =>
  (state, moment) => {
    const joined = join(state, moment)
    if (!joined.events || state.table.withoutInvite.includes(user)) return joined
    return { ...joined, events: [{ type: 'code-used', user }, ...joined.events] }
  }

/** Nor does it reach a second account that its player lets in, by name or through the lobby. */
export function withoutInviteOnceSeated(table: Table, user: string | undefined): readonly string[] {
  const { withoutInvite, listed, sitters } = table
  if (user === undefined || sitters.includes(user)) return withoutInvite
  const by = invitationOf(table, user)?.by ?? (listed ? hostOf(table) : undefined)
  return by !== undefined && withoutInvite.includes(by) ? [...withoutInvite, user] : withoutInvite
}
