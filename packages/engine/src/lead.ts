import { previewAttack, ranking } from './attack.ts'
import { factionsIn, type Faction } from './cards.ts'
import type { Contender, Position, Seat } from './position.ts'

/**
 * What the seat's holding the lead changes at a target, to a tenth of a point: in that attack, and
 * at an average other target by where the lead then goes. It reads every hand.
 */
export function leadChange(position: Position, seat: Seat, faction: Faction): number {
  const { nextLeader } = previewAttack({ ...position, leader: seat }, faction)
  const later = factionsIn(position.nobunaga.plan)
    .filter((other) => other !== faction)
    .map((other) => changeBy(position, seat, nextLeader, other))
  const change = changeBy(position, seat, seat, faction) + average(later)
  // Adding 0 turns -0 into 0.
  return Math.round(10 * change) / 10 + 0
}

/** The plan's factions, those first where the seat's lead changes most. */
export function rankedTargets(position: Position, seat: Seat): Faction[] {
  return factionsIn(position.nobunaga.plan)
    .map((faction) => ({ faction, change: leadChange(position, seat, faction) }))
    .toSorted((a, b) => b.change - a.change)
    .map(({ faction }) => faction)
}

/** The seat's gain from an attack under this leader, less its average gain under any other. */
function changeBy(position: Position, seat: Seat, leader: Seat, faction: Faction): number {
  const under = (leader: Seat): number => gain({ ...position, leader }, seat, faction)
  return under(leader) - average(othersThan(position, leader).map(under))
}

/** The seat's points less Nobunaga's or, where only the best wins, less an average rival's. */
function gain(position: Position, seat: Seat, faction: Faction): number {
  const ranks = ranking(position, faction)
  const paid = (who: Contender): number => ranks.find((rank) => rank.who === who)?.points ?? 0
  const rivals: Contender[] =
    position.rules.victory === 'top-general' ? othersThan(position, seat) : ['nobunaga']
  return paid(seat) - average(rivals.map(paid))
}

function othersThan(position: Position, seat: Seat): Seat[] {
  return [...position.players.keys()].filter((other) => other !== seat)
}

function average(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value / values.length, 0)
}
