import type { GameList, View } from '@nobunaga/protocol'
import type { Paged } from '../../base/api/paged.ts'

export const FIRST_PAGE = { query: { limit: 20 } }

/** A game that has moved between two pages shows once. */
export function gamesOf({ pages }: Paged<GameList>): View[] {
  const games = pages?.flatMap((page) => page.games)
  return [...new Map(games?.map((game) => [game.id, game])).values()]
}
