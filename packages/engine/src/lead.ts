import { ranking } from './attack.ts'
import { factionsIn, type Faction } from './cards.ts'
import { leftOf, type Contender, type Position, type Seat } from './position.ts'

/** What an attack pays when the seat leads it, less what it pays when the seat loses every tie. */
export interface LeadChange {
  readonly mine: number
  readonly nobunaga: number
  /** The seat's points less Nobunaga's: the figure by which targets are ranked. */
  readonly margin: number
}

/** It reads every hand. A seat loses every tie when the player on its left leads. */
export function leadChange(position: Position, seat: Seat, faction: Faction): LeadChange {
  const paid = (leader: Seat, who: Contender): number =>
    ranking({ ...position, leader }, faction).find((rank) => rank.who === who)?.points ?? 0
  const change = (who: Contender): number => paid(seat, who) - paid(leftOf(position, seat), who)
  const mine = change(seat)
  const nobunaga = change('nobunaga')
  return { mine, nobunaga, margin: mine - nobunaga }
}

/** The plan's factions, those first where the seat's lead changes most. */
export function rankedTargets(position: Position, seat: Seat): Faction[] {
  const margin = (faction: Faction): number => leadChange(position, seat, faction).margin
  return factionsIn(position.nobunaga.plan).toSorted((a, b) => margin(b) - margin(a))
}
