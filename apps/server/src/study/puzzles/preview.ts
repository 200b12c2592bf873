import { findPuzzle, unpack } from '@nobunaga/bots'
import { legalMoves } from '@nobunaga/engine'
import type { Preview } from '../../base/http/page.ts'

/** How a link to a puzzle unfurls. It says nothing of the answer, not even the theme. */
export function puzzlePreview(id: string): Preview | undefined {
  const puzzle = findPuzzle(id)
  if (!puzzle) return undefined
  const { game } = unpack(puzzle)
  const stage = game.phase === 'battle' ? 'battle' : 'market'
  return {
    title: 'A NOBUNAGA puzzle: find the only move that wins',
    description: `The last ${stage} of a game of ${puzzle.players}, with ${legalMoves(game).length} moves to choose from. Level ${puzzle.level} of 5.`,
  }
}
