import { cancelRequestMs } from '@nobunaga/protocol'
import type { Table } from '../model/table.ts'

type Cancelling = Pick<Table, 'cancelRequest' | 'cancelVotes' | 'cancelDeclined'>

export const NO_REQUEST: Cancelling = { cancelRequest: null, cancelVotes: [], cancelDeclined: null }

/** Time alone ends a request to cancel, so no event tells of that. */
export function withoutLapsed(table: Table, now: number): Table {
  return table.cancelRequest && table.cancelRequest.until <= now
    ? { ...table, ...NO_REQUEST }
    : table
}

/** The first agreement makes a request, which ends when the last is taken back. */
export function withVote(table: Table, user: string, agrees: boolean, at: number): Cancelling {
  const others = table.cancelVotes.filter((voter) => voter !== user)
  const cancelVotes = agrees ? [...others, user] : others
  if (cancelVotes.length === 0) return NO_REQUEST
  const cancelRequest = table.cancelRequest ?? {
    version: table.version + 1,
    until: at + cancelRequestMs(table.opened.moveSeconds),
  }
  return { cancelRequest, cancelVotes, cancelDeclined: null }
}

/** Whoever chooses a move has seen that their request was declined. */
export function afterChoice({ cancelDeclined, chairs }: Table, seat: number): Partial<Cancelling> {
  return cancelDeclined && cancelDeclined.asker === chairs[seat]?.user
    ? { cancelDeclined: null }
    : {}
}
