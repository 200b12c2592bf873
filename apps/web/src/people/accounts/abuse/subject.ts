import type { Message, User } from '@nobunaga/protocol'
import { shallowRef } from 'vue'

/** What someone wants to block or report. With a game and no person, they are asked whom, of several. */
export interface Subject {
  readonly person?: User
  readonly game?: string
  readonly group?: string
  readonly message?: Message
  /** The viewer is an admin of the message's group. */
  readonly deletable?: boolean
}

/** Setting it opens the dialog. That stands outside the page, as a block takes its message away. */
export const subject = shallowRef<Subject>()

export function blockOrReport(wanted: Subject): void {
  subject.value = wanted
}
