import { Refusal } from '@nobunaga/protocol'
import { translator } from '@nobunaga/words'
import faults from '@nobunaga/words/texts/en/faults'
import { faultText } from './fault-text.ts'
import type { RecordFault, RecordPlace } from './fault.ts'

const english = translator({ faults })

/** Its message names the place and the cause. Its facts let the web app translate both. */
export class BadRecord extends Refusal {
  constructor(fault: RecordFault, place: RecordPlace = {}) {
    const { move, line, column, field } = place
    const parts = [move && `move ${move}`, line && `line ${line}`, column && `column ${column}`]
    const where = [...parts, field].filter(Boolean).join(', ')
    const cause = faultText(fault, english, (ids) => ids.join(', '))
    super('bad-record', where ? `${where}: ${cause}` : cause, { fault, place })
  }
}
