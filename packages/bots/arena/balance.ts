import type { Setup } from '@nobunaga/engine'
import { playGame, type Player } from './game.ts'
import { mean, rate, type Estimate } from './statistics.ts'

export interface Balance {
  readonly nobunaga: Estimate
  readonly everyone: Estimate
  /** The share of the players who win. */
  readonly player: Estimate
  /** Clockwise from the first leader. */
  readonly seats: readonly Estimate[]
}

/** One game on each deck, with the same kind of player in every seat. */
export function balance(setups: readonly Setup[], player: () => Player): Balance {
  const seats = [...Array(setups[0]!.players).keys()]
  const games = setups.map((setup) => playGame(setup, seats.map(player)).result.winners)
  const share = (counts: (winners: readonly number[]) => boolean): Estimate =>
    rate(games.filter(counts).length, games.length)
  return {
    nobunaga: share((winners) => winners.length === 0),
    everyone: share((winners) => winners.length === seats.length),
    player: mean(games.map((winners) => winners.length / seats.length)),
    seats: seats.map((seat) => share((winners) => winners.includes(seat))),
  }
}
