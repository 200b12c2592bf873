import { Refusal } from '@nobunaga/protocol'
import { isAwaited } from '../clocks/awaited.ts'
import { requireHelpAllowed } from '../model/deal.ts'
import type { Command } from '../model/state.ts'
import { requireRunning, requireSeat } from '../model/table.ts'

export const askForHint =
  (user: string): Command =>
  ({ table }) => {
    requireSeat(table, user)
    requireHelpAllowed(table)
    if (table.chairs.filter((chair) => !chair.bot).length > 1)
      throw new Refusal('hints-need-solo', 'Hints are for the only person at a table.')
    requireRunning(table)
    if (!isAwaited(table, user)) throw new Refusal('not-your-turn', 'A bot is to move.')
    return table.hinted ? {} : { events: [{ type: 'hinted' }] }
  }
