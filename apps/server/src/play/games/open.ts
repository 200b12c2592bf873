import { makeInvite } from '../../people/groups/joining.ts'
import type { Opened, Sitter, TableEvent } from '../../table/model/events.ts'

/** The events that open a table, with its creator and then `others` seated. */
export function opening(
  table: Omit<Opened, 'type' | 'invite'>,
  others: readonly Sitter[] = [],
): TableEvent[] {
  const invite = makeInvite()
  const seated = [{ user: table.by }, ...others].map((sitter): TableEvent => ({
    type: 'seated',
    ...sitter,
  }))
  return [{ type: 'opened', ...table, invite }, ...seated]
}
