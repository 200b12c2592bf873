import { count, FACTIONS, playerAt } from '@nobunaga/engine'
import type { Faction, Position, Ranking, Seat } from '@nobunaga/engine'

/** A standing order to start from: every faction and the leader card, and an order of attack. */
export function suggestRanking(position: Position, seat: Seat): Ranking {
  const { hand, scored } = playerAt(position, seat)
  const worth = (faction: Faction): number =>
    position.rules.cards[faction][scored.includes(faction) ? 'second' : 'first'] +
    count(hand, faction) +
    count(position.nobunaga.plan, faction)
  const attacks = FACTIONS.toSorted((a, b) => worth(b) - worth(a))
  return { wishes: [...attacks.map((pick) => ({ pick })), { pick: 'leader' }], attacks }
}
