import {
  legalMoves,
  playerAt,
  ranking,
  scoringPlaces,
  withinRound,
  type Faction,
  type Position,
  type Seat,
} from '@nobunaga/engine'

/** What a card of the market does for a player. Places count from 1, and 0 is none. */
export interface CardOutlook {
  readonly from: number
  /** The place that the card gives at once, as far as the round can end with it. */
  readonly to: number
  /** The places with which the round can end, whatever else is picked. */
  readonly best: number
  readonly worst: number
  readonly scores: 'surely' | 'maybe' | 'no'
  /** The factions that can be left for Nobunaga. */
  readonly left: readonly Faction[]
}

/** A seat that has yet to take its card in this round, on its turn or ahead of it. */
export interface Chooser {
  readonly seat: Seat
  /** It may take the leader card first, and the card afterwards. */
  readonly viaLeader?: boolean
}

interface End {
  readonly leader: Seat
  readonly taken: Faction | undefined
  readonly place: number
  readonly left: Faction | undefined
}

export function outlook(
  position: Position,
  { seat, viaLeader }: Chooser,
  faction: Faction,
): CardOutlook {
  const ends = endsAt(position, seat).filter(
    ({ taken, leader }) =>
      taken === faction && (viaLeader || leader !== seat || position.leader === seat),
  )
  const places = ends.map(({ place }) => place)
  const best = Math.min(...places)
  const worst = Math.max(...places)
  const atOnce = placeOf(withCard(position, seat, faction), seat, faction)
  const scoring = scoringPlaces(position.campaign)
  return {
    from: placeOf(position, seat, faction),
    to: Math.min(Math.max(atOnce, best), worst),
    best,
    worst,
    scores: worst <= scoring ? 'surely' : best <= scoring ? 'maybe' : 'no',
    left: [...new Set(ends.flatMap(({ left }) => left ?? []))],
  }
}

/** The next position, if the seat took the card now. */
export function withCard(position: Position, seat: Seat, faction: Faction): Position {
  return withinRound({ ...position, turn: seat }, { type: 'take-card', faction })
}

function placeOf(position: Position, seat: Seat, faction: Faction): number {
  return ranking(position, faction).findIndex(({ who }) => who === seat) + 1
}

const known = new WeakMap<Position, End[][]>()

/** A round of five can end in some thousand ways, and each card asks for them at each tap. */
function endsAt(position: Position, seat: Seat): End[] {
  const bySeat = known.get(position) ?? []
  known.set(position, bySeat)
  return (bySeat[seat] ??= endsOf(position, seat))
}

function endsOf(position: Position, seat: Seat): End[] {
  if (position.turn !== null)
    return legalMoves(position).flatMap((move) => endsOf(withinRound(position, move), seat))
  const taken = playerAt(position, seat).hand.at(-1)
  const place = taken ? placeOf(position, seat, taken) : 0
  return [{ leader: position.leader, taken, place, left: position.nobunaga.plan.at(-1) }]
}
