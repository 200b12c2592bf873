import type { View } from '@nobunaga/protocol'
import { keep, kept, type Kept } from './kept.ts'
import type { Log } from './log.ts'

/** All that a game's page needs. The log reaches exactly to the view. */
export interface KeptGame {
  readonly view: View
  readonly log: Log
  /** How many of its moves the player has seen. */
  readonly seen: number
}

export function keptGame(user: string | undefined, id: string): Kept<KeptGame> | undefined {
  return kept(user, `game ${id}`)
}

export function keepGame(user: string | undefined, game: KeptGame): void {
  const { id, version } = game.view
  if ((keptGame(user, id)?.value.view.version ?? 0) <= version) keep(user, `game ${id}`, game)
}
