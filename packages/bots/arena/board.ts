import { forecastPick, legalMoves, marginOf, rankedTargets } from '@nobunaga/engine'
import type { Move, Position } from '@nobunaga/engine'

/**
 * Follows the figures that the board shows, and nothing else. Among equal figures it goes by the
 * labels: the leader card, then a card in the plan. Pairs have no figure, so it takes the first.
 */
export function boardMove(position: Position): Move {
  const seat = position.turn!
  if (position.phase === 'battle')
    return { type: 'attack', faction: rankedTargets(position, seat)[0]! }

  function figure(move: Move): number {
    const pick = forecastPick(position, seat, move)
    return pick ? marginOf(pick.change, seat) : 0
  }
  function label(move: Move): number {
    if (move.type === 'take-leader') return 2
    return Number(move.type === 'take-card' && position.nobunaga.plan.includes(move.faction))
  }
  return legalMoves(position).toSorted((a, b) => figure(b) - figure(a) || label(b) - label(a))[0]!
}
