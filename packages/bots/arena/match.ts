import type { Setup } from '@nobunaga/engine'
import { playGame, type Player } from './game.ts'
import { average, mean, ratio, type Estimate } from './statistics.ts'

export interface Match {
  /** How often the challenger won, and how often the field's own kind did in the same seats. */
  readonly challenger: Estimate
  readonly field: Estimate
  readonly gain: Estimate
  readonly ratio: Estimate
}

/** Each deck is played once by the field alone, and once with the challenger in each seat. */
export function match(
  setups: readonly Setup[],
  challenger: () => Player,
  field: () => Player,
): Match {
  const decks = setups.map((setup) => {
    const seats = [...Array(setup.players).keys()]
    const winners = (visited: number | null): readonly number[] => {
      const players = seats.map((seat) => (seat === visited ? challenger() : field()))
      return playGame(setup, players).result.winners
    }
    return {
      won: average(seats.map((seat) => Number(winners(seat).includes(seat)))),
      usual: winners(null).length / setup.players,
    }
  })
  const won = decks.map((deck) => deck.won)
  const usual = decks.map((deck) => deck.usual)
  return {
    challenger: mean(won),
    field: mean(usual),
    gain: mean(decks.map((deck) => deck.won - deck.usual)),
    ratio: ratio(won, usual),
  }
}
