import type { Difference } from '@nobunaga/bots'
import {
  FACTIONS,
  factionsOnOffer,
  forecast,
  playerAt,
  scoringPlaces,
  strength,
} from '@nobunaga/engine'
import type { Contender, Faction, Position, Seat } from '@nobunaga/engine'
import { contenders } from '../figures.ts'
import { cardsOf } from '../moves.ts'
import { isPlanned, leaderAt, paid, placeAfter, ranksIn, type Course } from './course.ts'

/** Two moves at one position, of which `good` is the better for the subject. */
export interface Crossroads {
  readonly position: Position
  readonly mover: Seat
  readonly subject: Seat
  readonly good: Course
  readonly bad: Course
  /** Their `instead` is the good move's share. */
  readonly differences: readonly Difference[]
  readonly exact: boolean
}

/** What the good move changes on the table. */
export type Change =
  /** A card of this round ends in another hand, or in the plan. */
  | { readonly type: 'card'; readonly to: Contender; readonly from: Contender }
  /** Another player leads the attack on the faction, and its tie goes another way. */
  | { readonly type: 'tie' }
  /** The subject picks earlier in the next round, or may take the leader card in it. */
  | { readonly type: 'turn' }

/** A change on the table, and the faction in which it comes to points. */
export interface Cause {
  readonly faction: Faction
  readonly change: Change
  /** What it is worth to the subject in the battle at hand, with what their foes lose. */
  readonly gain: number
  /** What the playouts say of the faction, to the end of the game. */
  readonly difference: Difference | undefined
}

/** A single point explains a result only where the result is exact. */
const LEAST_POINTS = 2
/** The playouts see further than the table does. */
const PLAYOUT_WEIGHT = 2
/** A faction that one of the two moves names is the easier to follow. */
const NAMED_WEIGHT = 1.5
/** The order of the next round is the hardest to follow to a score. */
const TURN_WEIGHT = 0.1
/** One's own turn is followed more easily to one's own score than to a rival's. */
const OWN_WEIGHT = 2

/** The weightiest change that leads to points, or else one that plainly bears on them. */
export function causeAt(crossroads: Crossroads): Cause | undefined {
  const { position, subject, good, bad, exact } = crossroads
  const least = exact ? 1 : LEAST_POINTS
  const named = [good, bad].flatMap(({ move }) => cardsOf(move, position))
  const causes = FACTIONS.flatMap((faction) => causeIn(crossroads, faction, least) ?? [])

  function weight({ faction, change, gain, difference }: Cause): number {
    const share = difference ? Math.abs(difference.instead - difference.played) : 0
    const points = gain + PLAYOUT_WEIGHT * share * (difference?.points ?? 0)
    if (change.type === 'turn')
      return TURN_WEIGHT * points * (difference?.who === subject ? OWN_WEIGHT : 1)
    return points * (named.includes(faction) ? NAMED_WEIGHT : 1)
  }
  const paying = causes.filter(({ gain, difference }) => gain >= least || difference)
  const [weightiest] = paying.toSorted((a, b) => weight(b) - weight(a))
  if (weightiest || exact) return weightiest
  return (
    causes.find((cause) => cause.change.type === 'turn' && tookLeadEarly(crossroads)) ??
    causes.find((cause) => cause.change.type === 'card' && secures(crossroads, cause.faction))
  )
}

/** What the good move is worth to the subject in a faction, with what their foes lose. */
export function gainIn(crossroads: Crossroads, faction: Faction): number {
  const { subject, good, bad } = crossroads
  const more = (who: Contender): number => paid(good, faction, who) - paid(bad, faction, who)
  return foesAt(crossroads).reduce((sum: number, foe) => sum - more(foe), more(subject))
}

function causeIn(crossroads: Crossroads, faction: Faction, least: number): Cause | undefined {
  const { position, subject, differences, exact } = crossroads
  const gain = gainIn(crossroads, faction)
  const change = changeIn(crossroads, faction, gain)
  if (!change) return undefined
  const inSight = [
    ...factionsOnOffer(position),
    ...position.nobunaga.plan,
    ...playerAt(position, subject).hand,
  ].includes(faction)
  const difference = differences.find(
    (one) =>
      !exact &&
      one.faction === faction &&
      one.points >= least &&
      // An earlier pick is about cards that are still to come.
      (inSight || (change.type === 'turn' && one.who === subject)) &&
      (change.type !== 'card' || followsFromCard(crossroads, one)),
  )
  if (!difference && !inSight) return undefined
  // A card of one's own may cost a point now and still pay in the end. No other change is told so.
  if (gain < 0 && !(difference && change.type === 'card' && change.to === subject)) return undefined
  return { faction, change, gain: Math.max(0, gain), difference }
}

/** Whether the card's other way points where the playouts do, so that a reader can follow. */
function followsFromCard({ good, bad }: Crossroads, difference: Difference): boolean {
  const { who, faction, through, instead, played } = difference
  const way = Math.sign(instead - played)
  const more = strength(good.table, who, faction) - strength(bad.table, who, faction)
  const planned = Number(isPlanned(good, faction)) - Number(isPlanned(bad, faction))
  if (Math.sign(more) === way || planned === way) return true
  return more === 0 && through !== 'plan'
}

/** The leader card was taken with a round still to come, in which it is offered again. */
export function tookLeadEarly({ position, mover, subject, bad }: Crossroads): boolean {
  return mover === subject && bad.move.type === 'take-leader' && position.round < position.rounds
}

/** The good move's own card lifts the subject in a faction, and they are in a scoring place. */
function secures({ position, mover, subject, good, bad }: Crossroads, faction: Faction): boolean {
  const place = ranksIn(good, faction).findIndex(({ who }) => who === subject)
  return (
    mover === subject &&
    cardsOf(good.move, position).includes(faction) &&
    strength(good.table, subject, faction) > strength(bad.table, subject, faction) &&
    place < scoringPlaces(position.campaign)
  )
}

/** Whom the subject must outscore: Nobunaga or, where only the best wins, whoever is ahead. */
export function foesAt({ position, subject, bad, differences }: Crossroads): Contender[] {
  if (position.rules.victory === 'beat-nobunaga') return ['nobunaga']
  const { scores, nobunaga } = forecast(bad.end)
  const pointsOf = (who: Contender): number => (who === 'nobunaga' ? nobunaga : (scores[who] ?? 0))
  const others = contenders(scores).filter((who) => who !== subject)
  const most = Math.max(...others.map(pointsOf))
  return others.filter(
    (who) => pointsOf(who) === most || differences.some((one) => one.who === who),
  )
}

function changeIn(crossroads: Crossroads, faction: Faction, gain: number): Change | undefined {
  const { position, good, bad, exact } = crossroads
  const more = (who: Contender): number =>
    strength(good.table, who, faction) - strength(bad.table, who, faction)
  const holders = [crossroads.mover, ...contenders(position.players).toReversed()]
  const to = holders.find((who) => more(who) > 0)
  const from = holders.find((who) => more(who) < 0)
  if (to !== undefined && from !== undefined) return { type: 'card', to, from }
  if (gain > 0 && leaderAt(good, faction) !== leaderAt(bad, faction)) return { type: 'tie' }
  return !exact && turnsBetter(crossroads) ? { type: 'turn' } : undefined
}

/** The subject picks earlier in the next round, or may take the leader card in it. */
export function turnsBetter({ subject, good, bad }: Crossroads): boolean {
  const sooner = placeAfter(good, subject) < placeAfter(bad, subject)
  return sooner || (bad.end.leader === subject && good.end.leader !== subject)
}
