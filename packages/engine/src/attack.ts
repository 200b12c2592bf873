import { count, type Cards, type Faction } from './cards.ts'
import type { Attack, LeaderReason, Rank, TieReason } from './happening.ts'
import {
  clockwiseFrom,
  leftOf,
  playerAt,
  type Contender,
  type Position,
  type Seat,
} from './position.ts'
import { scoringPlaces } from './rules.ts'

export function strength(position: Position, who: Contender, faction: Faction): number {
  return count(who === 'nobunaga' ? position.nobunaga.plan : playerAt(position, who).hand, faction)
}

/** Ties go to the leader, then Nobunaga, then clockwise from the leader. */
export function tieOrder(position: Position): Contender[] {
  return [position.leader, 'nobunaga', ...clockwiseFrom(position, position.leader).slice(1)]
}

/** Everyone with a card of the faction, best first, and what an attack on it would pay them now. */
export function ranking(position: Position, faction: Faction): Rank[] {
  const contenders = tieOrder(position)
    .map((who) => ({ who, strength: strength(position, who, faction) }))
    .filter((contender) => contender.strength > 0)
    .toSorted((a, b) => b.strength - a.strength)

  return contenders.map(({ who, strength }, place) => {
    const value = scorePile(position, who).includes(faction) ? 'second' : 'first'
    const scores = place < scoringPlaces(position.campaign)
    const above = contenders[place - 1]
    return {
      who,
      strength,
      scored: scores ? value : null,
      points: scores ? position.rules.cards[faction][value] : 0,
      lostTie:
        above?.strength === strength
          ? { to: above.who, reason: tieReason(position, above.who) }
          : null,
    }
  })
}

/** What attacking the faction does. A preview and the attack itself both come from here. */
export function previewAttack(position: Position, faction: Faction): Attack {
  const ranks = ranking(position, faction)
  const scored = scorers({ ranking: ranks })
  const [nextLeader, leaderReason] = passLeaderCard(
    position,
    scored.filter((who) => who !== 'nobunaga'),
  )
  return {
    type: 'attack',
    seat: position.leader,
    campaign: position.campaign,
    faction,
    places: scoringPlaces(position.campaign),
    ranking: ranks,
    reserved: strength(position, 'nobunaga', faction) - (scored.includes('nobunaga') ? 1 : 0),
    nextLeader,
    leaderReason,
  }
}

export function scorers(attack: Pick<Attack, 'ranking'>): Contender[] {
  return attack.ranking.filter((rank) => rank.scored).map((rank) => rank.who)
}

function passLeaderCard(position: Position, scored: readonly Seat[]): [Seat, LeaderReason] {
  const left = leftOf(position, position.leader)
  const [first, second] = scored
  if (first === undefined) return [left, 'none-scored']
  if (second === undefined) return [first, 'only-scorer']
  const passedOver = clockwiseFrom(position, left).find((seat) => !scored.includes(seat))
  return passedOver === undefined ? [left, 'all-scored'] : [passedOver, 'first-without-score']
}

function tieReason(position: Position, winner: Contender): TieReason {
  if (winner === position.leader) return 'leader'
  return winner === 'nobunaga' ? 'nobunaga' : 'clockwise'
}

function scorePile(position: Position, who: Contender): Cards {
  return who === 'nobunaga' ? position.nobunaga.scored : playerAt(position, who).scored
}
