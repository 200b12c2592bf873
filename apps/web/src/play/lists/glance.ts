import { certain, FACTIONS, forecast, resolveRules } from '@nobunaga/engine'
import type { Board, Position } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'

/** The two figures of a game's row. */
export interface Glance {
  /** `bounds`: with hidden hands, the viewer's least and Nobunaga's most. */
  readonly kind: 'score' | 'forecast' | 'bounds'
  /** None where several people share the viewer's device. */
  readonly mine: number | undefined
  readonly his: number
}

/** From the viewer's own view, so it can tell of no hidden hand. As on the board, a battle has no forecast. */
export function glanceAt(view: View, board: Board): Glance {
  const alone = view.players.filter(({ yours }) => yours).length === 1
  const seat = view.you ?? 0
  const own = (points: number | undefined): number | undefined => (alone ? points : undefined)
  if (board.phase !== 'preparation')
    return { kind: 'score', mine: own(board.players[seat]?.score), his: board.nobunaga.score }

  const position = positionIn(view, board)
  if (position.rules.hands === 'open') {
    const { scores, nobunaga } = forecast(position)
    return { kind: 'forecast', mine: own(scores[seat]), his: nobunaga }
  }
  const { least, most } = certain(position, seat)
  return { kind: 'bounds', mine: own(least), his: most }
}

/** A hidden hand is filled with any cards: `certain` reads only its size. */
function positionIn({ rules, turn }: View, board: Board): Position {
  const players = board.players.map(({ hand, handSize, scored }) => ({
    hand: hand ?? Array.from({ length: handSize }, () => FACTIONS[0]),
    scored,
  }))
  return {
    ...board,
    rules: resolveRules(rules),
    turn,
    players,
    discarded: [],
    waiting: [],
    attacked: [],
  }
}
