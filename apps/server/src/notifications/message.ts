import type { Notice } from '@nobunaga/protocol'

/** `move` is the number of moves that the game had when this was news. */
export interface PlayNews {
  readonly kind: Exclude<Notice['kind'], 'claim' | 'test'>
  readonly game: string
  readonly move: number
}

export type GameNews =
  PlayNews | { readonly kind: 'claim'; readonly game: string; readonly seat: number }

/** What the outbox holds for a channel. It is put into words only when it goes out. */
export type News = GameNews | { readonly kind: 'confirm' | 'sign-in'; readonly game: null }

/** A notice in its reader's language, before a channel gives it a form. It is all plain text. */
export interface Message extends Pick<Notice, 'kind' | 'game'> {
  readonly title: string
  readonly lines: readonly string[]
  /** The page of the app that it opens. */
  readonly path: string
}
