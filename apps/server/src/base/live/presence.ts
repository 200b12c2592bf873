import type { Studying } from '@nobunaga/protocol'

/** What one socket does at a finished game. It is whole, so a later one makes up for any that was lost. */
export interface Presence extends Pick<Studying, 'tab' | 'doing' | 'pass'> {
  readonly id: string
  readonly user: string
  readonly arrived: number
  /** Grows with each change, as signals can overtake each other. */
  readonly version: number
  readonly lead?: Studying['lead'] & { readonly since: number }
}

/** What servers tell each other of a game that is studied. No database holds it. */
export type PresenceNews =
  | { readonly kind: 'here'; readonly presence: Presence }
  | { readonly kind: 'gone'; readonly id: string }
  /** From a server that has just got its first visitor, and knows no one yet. */
  | { readonly kind: 'who' }
