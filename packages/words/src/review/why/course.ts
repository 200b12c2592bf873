import { clockwiseFrom, previewAttack, ranking, withinRound } from '@nobunaga/engine'
import type { Attack, Contender, Faction, Move, Position, Rank, Seat } from '@nobunaga/engine'

/** What comes of a move before any new card is turned up. */
export interface Course {
  readonly move: Move
  /** The table once the round's picks are made. In a battle, the table before the move. */
  readonly table: Position
  /** Empty unless the battle has begun, or follows this round. */
  readonly attacks: readonly Attack[]
  readonly end: Position
}

export function courseOf(position: Position, moves: readonly Move[]): Course {
  const table = moves.filter(({ type }) => type !== 'attack').reduce(withinRound, position)
  const attacks: Attack[] = []
  let end = table
  for (const move of moves.filter((move) => move.type === 'attack')) {
    attacks.push(previewAttack(end, move.faction))
    end = withinRound({ ...end, phase: 'battle', turn: end.leader }, move)
  }
  return { move: moves[0] as Move, table, attacks, end }
}

export function isPlanned({ table }: Course, faction: Faction): boolean {
  return table.nobunaga.plan.includes(faction)
}

function attackOn({ attacks }: Course, faction: Faction): Attack | undefined {
  return attacks.find((attack) => attack.faction === faction)
}

/** In the attack on the faction or, as in the board's forecast, if that came now. */
export function ranksIn(course: Course, faction: Faction): readonly Rank[] {
  return attackOn(course, faction)?.ranking ?? ranking(course.table, faction)
}

export function leaderAt(course: Course, faction: Faction): Seat {
  return attackOn(course, faction)?.seat ?? course.table.leader
}

/** As which a seat picks in the round that follows, from 1. */
export function placeAfter({ end }: Course, seat: Seat): number {
  return clockwiseFrom(end, end.leader).indexOf(seat) + 1
}

export function paid(course: Course, faction: Faction, who: Contender): number {
  if (!isPlanned(course, faction)) return 0
  return ranksIn(course, faction).find((rank) => rank.who === who)?.points ?? 0
}
