import { factionsIn, type Cards } from './cards.ts'
import type { Rules } from './rules.ts'

/** Numbered from 0, clockwise. */
export type Seat = number
export type Contender = Seat | 'nobunaga'

export const PHASES = ['opening', 'preparation', 'battle', 'finished'] as const
export type Phase = (typeof PHASES)[number]
export type Campaign = 1 | 2

export interface Player {
  readonly hand: Cards
  readonly scored: Cards
}

export interface Nobunaga {
  readonly plan: Cards
  readonly reserve: Cards
  readonly scored: Cards
}

/** Everything that has happened face-up: all of a game but the order of the deck. */
export interface Position {
  readonly rules: Rules
  readonly phase: Phase
  readonly campaign: Campaign
  readonly turn: Seat | null
  readonly leader: Seat
  readonly players: readonly Player[]
  readonly nobunaga: Nobunaga
  /** The opening's columns. One that was taken is `null`, so that the others keep their numbers. */
  readonly columns: readonly (Cards | null)[]
  /** The column that two players leave over. */
  readonly discarded: Cards
  readonly market: Cards
  readonly leaderCardInMarket: boolean
  /** The round of this preparation, from 1, and how many it has. Both are 0 in other phases. */
  readonly round: number
  readonly rounds: number
  /** Who picks after the player to move in this round, in order. */
  readonly waiting: readonly Seat[]
  /** The factions attacked in this battle, in order. */
  readonly attacked: Cards
}

export interface Game extends Position {
  /** The undrawn cards, from the top. */
  readonly deck: Cards
}

/** Names what is public, so that a secret added to `Game` stays out. */
export function positionOf(game: Position): Position {
  const { rules, phase, campaign, turn, leader, players, nobunaga, columns, discarded } = game
  const { market, leaderCardInMarket, round, rounds, waiting, attacked } = game
  return {
    rules,
    phase,
    campaign,
    turn,
    leader,
    players,
    nobunaga,
    columns,
    discarded,
    market,
    leaderCardInMarket,
    round,
    rounds,
    waiting,
    attacked,
  }
}

/** The factions of the opening's pairs, of the market, or of a battle's targets. */
export function factionsOnOffer({
  phase,
  columns,
  market,
  nobunaga,
}: Pick<Position, 'phase' | 'columns' | 'market' | 'nobunaga'>): Cards {
  if (phase === 'opening') return factionsIn(columns.flatMap((column) => column ?? []))
  return factionsIn(phase === 'battle' ? nobunaga.plan : market)
}

export function playerAt(position: Position, seat: Seat): Player {
  const player = position.players[seat]
  if (!player) throw new RangeError(`There is no seat ${seat}`)
  return player
}

export function leftOf(position: Position, seat: Seat): Seat {
  return (seat + 1) % position.players.length
}

export function rightOf(position: Position, seat: Seat): Seat {
  return (seat + position.players.length - 1) % position.players.length
}

/** Every seat once, clockwise, starting with `first`. */
export function clockwiseFrom(position: Position, first: Seat): Seat[] {
  return position.players.map((_, step) => (first + step) % position.players.length)
}

export function intoHand(position: Position, seat: Seat, cards: Cards): readonly Player[] {
  const { hand, scored } = playerAt(position, seat)
  return position.players.with(seat, { hand: [...hand, ...cards], scored })
}

/** No card is turned up after the last market, so from there on the game can be solved. */
export function isSolvable({
  campaign,
  round,
  rounds,
}: Pick<Position, 'campaign' | 'round' | 'rounds'>): boolean {
  return campaign === 2 && round === rounds
}
