import type { Note } from '@nobunaga/protocol'
import { remembered } from '../../base/ui/remembered.ts'

/** A note as it was typed, until the server has stored it. */
export interface NoteDraft {
  readonly user: string
  readonly text: string
  /** The stored note that it goes on from. */
  readonly base: Note
  /** What was last sent of it. The server may have stored any of these, though no reply came. */
  readonly sent: readonly string[]
}

/** By game. They outlast the page, so a note typed without a connection is not lost. */
export const drafts = remembered(
  'note-drafts',
  (stored): Readonly<Record<string, NoteDraft>> =>
    Object.fromEntries(
      Object.entries((stored ?? {}) as Record<string, NoteDraft>).filter(
        ([, draft]) => draft?.base,
      ),
    ),
  { shared: true },
)
