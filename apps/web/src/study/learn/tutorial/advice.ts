import {
  FACTIONS,
  legalMoves,
  playerAt,
  previewAttack,
  ranking,
  type Cards,
  type Move,
  type Position,
  type Rank,
  type Seat,
} from '@nobunaga/engine'
import { figureOf } from '../../../board/words/figures.ts'

/** A faction outside the plan may never be attacked. */
const UNPLANNED = 0.4
/** Between equal ranks, more cards are the safer lead. */
const PER_CARD = 0.1

/**
 * The move with the best figure on the board, and among equals the one that builds the best hand.
 * It looks no further on purpose: the advice can be followed by eye, and the rivals can be beaten.
 */
export function advice(position: Position, seat: Seat): Move | undefined {
  const worth = (move: Move): number => worthOf(position, seat, move)
  const figure = (move: Move): number => figureOf(position, move)
  return legalMoves(position).toSorted((a, b) => figure(b) - figure(a) || worth(b) - worth(a))[0]
}

function worthOf(position: Position, seat: Seat, move: Move): number {
  switch (move.type) {
    case 'take-pair':
      return outlook(position, seat, position.columns[move.column] ?? [])
    case 'take-card':
      return outlook(position, seat, [move.faction])
    case 'take-leader':
      return Math.min(
        ...position.market.map((card) => outlook({ ...position, leader: seat }, seat, [card])),
      )
    case 'attack':
      return lead(previewAttack(position, move.faction).ranking, seat)
  }
}

function outlook(position: Position, seat: Seat, gained: Cards): number {
  const { hand, scored } = playerAt(position, seat)
  const players = position.players.with(seat, { hand: [...hand, ...gained], scored })
  return FACTIONS.reduce((sum, faction) => {
    const weight = position.nobunaga.plan.includes(faction) ? 1 : UNPLANNED
    return sum + weight * lead(ranking({ ...position, players }, faction), seat)
  }, 0)
}

function lead(ranks: readonly Rank[], seat: Seat): number {
  const [own, his] = [seat, 'nobunaga'].map((who) => ranks.find((rank) => rank.who === who))
  return (own ? own.points + PER_CARD * own.strength : 0) - (his?.points ?? 0)
}
