import { ranking } from './attack.ts'
import { factionsIn, withoutOne, type Cards, type Faction } from './cards.ts'
import type { Move } from './move.ts'
import { intoHand, type Contender, type Position, type Seat } from './position.ts'
import { resultOf } from './scoring.ts'

/** Points for each seat, and for Nobunaga. */
export interface Tally {
  readonly scores: readonly number[]
  readonly nobunaga: number
}

export interface Forecast extends Tally {
  /** The seats with more points than Nobunaga. */
  readonly ahead: readonly Seat[]
}

/** What a pick does to the forecast, if the round ends badly for its player. */
export interface PickForecast {
  /** The faction card that the player gets. With the leader card, the better of the last two. */
  readonly taken: Faction
  /** Of the cards that Nobunaga may be left, the worst for the player. */
  readonly left: Faction
  readonly change: Tally
}

/**
 * Everyone's points after a battle over the plan as it lies. It assumes that the leader keeps the
 * leader card throughout, so that the order of the attacks does not matter.
 */
export function forecast(position: Position): Forecast {
  const ranks = factionsIn(position.nobunaga.plan).flatMap((faction) => ranking(position, faction))
  const won = (who: Contender): number =>
    ranks.reduce((sum, rank) => sum + (rank.who === who ? rank.points : 0), 0)
  const sofar = resultOf(position)
  const scores = sofar.scores.map((score, seat) => score + won(seat))
  const nobunaga = sofar.nobunaga + won('nobunaga')
  const ahead = scores.flatMap((score, seat) => (score > nobunaga ? [seat] : []))
  return { scores, nobunaga, ahead }
}

/** The seat's points less Nobunaga's. */
export function marginOf({ scores, nobunaga }: Tally, seat: Seat): number {
  return (scores[seat] ?? 0) - nobunaga
}

/**
 * For a seat that has yet to pick in this round, on its turn or ahead of it. The other hands are
 * taken as they are. A pair has no forecast, as the plan is empty in the opening.
 */
export function forecastPick(position: Position, seat: Seat, move: Move): PickForecast | undefined {
  const { market } = position
  const before = forecast(position)
  const leader = move.type === 'take-leader' ? seat : position.leader
  const margin = (pick: PickForecast): number => marginOf(pick.change, seat)
  const worstFirst = (a: PickForecast, b: PickForecast): number => margin(a) - margin(b)

  function ending(taken: Faction, left: Faction): PickForecast {
    const after = forecast({
      ...position,
      leader,
      players: intoHand(position, seat, [taken]),
      nobunaga: { ...position.nobunaga, plan: [...position.nobunaga.plan, left] },
    })
    const scores = after.scores.map((score, who) => score - (before.scores[who] ?? 0))
    return { taken, left, change: { scores, nobunaga: after.nobunaga - before.nobunaga } }
  }

  function betterOf(one: Faction, other: Faction): PickForecast {
    const first = ending(one, other)
    const second = ending(other, one)
    return margin(second) > margin(first) ? second : first
  }

  if (move.type === 'take-card')
    return mayBeLeft(market, move.faction)
      .map((left) => ending(move.faction, left))
      .toSorted(worstFirst)[0]
  if (move.type === 'take-leader')
    return market
      .flatMap((one, place) => market.slice(place + 1).map((other) => betterOf(one, other)))
      .toSorted(worstFirst)[0]
  return undefined
}

/** The factions that Nobunaga may be left, once a card of the market is taken. */
export function mayBeLeft(market: Cards, taken: Faction): Faction[] {
  return factionsIn(withoutOne(market, taken))
}

/** What the forecast is bound to be, by one seat's own cards and the sizes of the other hands. */
export interface Certain {
  /** The seat has at least these points. */
  readonly least: number
  /** Nobunaga has at most these. */
  readonly most: number
}

export function certain(position: Position, seat: Seat): Certain {
  const { scores } = resultOf(position)
  const sure = factionsIn(position.nobunaga.plan).map((faction) => {
    const against = withOtherHands(position, seat, (hand) => hand.map(() => faction))
    return ranking(against, faction).find(({ who }) => who === seat)?.points ?? 0
  })
  return {
    least: sure.reduce((sum, points) => sum + points, scores[seat] ?? 0),
    most: forecast(withOtherHands(position, seat, () => [])).nobunaga,
  }
}

function withOtherHands(position: Position, seat: Seat, change: (hand: Cards) => Cards): Position {
  const players = position.players.map((player, who) =>
    who === seat ? player : { ...player, hand: change(player.hand) },
  )
  return { ...position, players }
}
