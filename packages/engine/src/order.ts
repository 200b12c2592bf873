import { count, type Faction } from './cards.ts'
import { isLegal } from './game.ts'
import { bareMove, type Move } from './move.ts'
import { playerAt, type Position } from './position.ts'

/** A line of a standing order. A card is passed over once the hand holds `upTo` of its faction. */
export type OrderedMove =
  | Exclude<Move, { type: 'take-card' }>
  | { readonly type: 'take-card'; readonly faction: Faction; readonly upTo?: number }

/** The first move of an order that the player to move may make. */
export function firstFitting(position: Position, order: readonly OrderedMove[]): Move | undefined {
  if (position.turn === null) return undefined
  const { hand } = playerAt(position, position.turn)
  const capped = (move: OrderedMove): boolean =>
    move.type === 'take-card' && count(hand, move.faction) >= (move.upTo ?? Infinity)
  const move = order.find((move) => !capped(move) && isLegal(position, move))
  return move && bareMove(move)
}

/** `next-move` is spent at the next choice. The opening counts as part of the first preparation. */
export const ORDER_ENDS = ['next-move', 'phase-end', 'game-end'] as const

export interface Order {
  readonly moves: readonly OrderedMove[]
  readonly until: (typeof ORDER_ENDS)[number]
}

export type Wish = { readonly pick: Faction; readonly upTo?: number } | { readonly pick: 'leader' }

/** An order as a player thinks of it. They are asked about whatever it leaves out. */
export interface Ranking {
  /** What to take in the opening and in a preparation, best first. */
  readonly wishes: readonly Wish[]
  /** What to attack, best first. Empty unless the player opts in. */
  readonly attacks: readonly Faction[]
}

/**
 * The order that carries out a ranking. Given in the first battle it stands for the next
 * preparation, and with attacks it stands for the battles too.
 */
export function orderFor(
  position: Pick<Position, 'phase' | 'columns'>,
  { wishes, attacks }: Ranking,
): Order {
  const picks = wishes.map((wish): OrderedMove => {
    if (wish.pick === 'leader') return { type: 'take-leader' }
    return {
      type: 'take-card',
      faction: wish.pick,
      ...(wish.upTo !== undefined && { upTo: wish.upTo }),
    }
  })
  return {
    moves: [
      ...rankColumns(position.columns, wishes),
      ...picks,
      ...attacks.map((faction): OrderedMove => ({ type: 'attack', faction })),
    ],
    until: position.phase === 'battle' || attacks.length > 0 ? 'game-end' : 'phase-end',
  }
}

/** A column is worth the places of its two cards in the ranking. One with neither is left out. */
function rankColumns(columns: Position['columns'], wishes: readonly Wish[]): OrderedMove[] {
  const worstFirst = wishes.map((wish) => wish.pick).toReversed()
  const worth = (card: Faction): number => worstFirst.indexOf(card) + 1
  return columns
    .map((cards, column) => ({
      column,
      worth: (cards ?? []).reduce((sum, card) => sum + worth(card), 0),
    }))
    .filter(({ worth }) => worth > 0)
    .toSorted((a, b) => b.worth - a.worth)
    .map(({ column }) => ({ type: 'take-pair', column }))
}
