import {
  candidates,
  sealedKey,
  wholeBattle,
  withinRound,
  type Cards,
  type Faction,
  type Position,
  type SealedMove,
  type Seat,
} from '@nobunaga/engine'

/** A position of a battle in which the lead has come to the player, and the way there. */
export interface Case {
  /** Stays the same while the battle moves towards it. */
  readonly key: string
  readonly attacks: readonly { readonly seat: Seat; readonly faction: Faction }[]
  readonly position: Position
}

/** What a seat may seal in a position. */
export interface Offer {
  readonly moves: readonly SealedMove[]
  /** Whether the seat can still have a choice in this round. */
  readonly possible: boolean
  /** Nearest first. There are none outside a battle. */
  readonly cases: readonly Case[]
}

export function offerAt(position: Position, seat: Seat): Offer {
  const moves = candidates(position, seat)
  const ways = new Map(moves.flatMap(({ after }) => (after ? [[after.join(), after]] : [])))
  return {
    moves: [...moves, ...wholeBattle(position)],
    possible: moves.length > 0,
    cases: [...ways.values()].map((after) => caseAfter(position, after)),
  }
}

function caseAfter(now: Position, after: Cards): Case {
  let position = now
  const attacks = after.slice(now.attacked.length).map((faction) => {
    const seat = position.leader
    position = withinRound(position, { type: 'attack', faction })
    return { seat, faction }
  })
  return { key: after.join(), attacks, position }
}

export function isIn(list: readonly SealedMove[], move: SealedMove): boolean {
  return list.some((listed) => sealedKey(listed) === sealedKey(move))
}
