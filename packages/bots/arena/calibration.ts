import { positionOf, replay, type Setup } from '@nobunaga/engine'
import { judge } from '../src/index.ts'
import { Random } from '../src/random.ts'
import { isSolvable } from '../src/search/exact.ts'
import { playGame, type Player } from './game.ts'
import { average, ratio, type Estimate } from './statistics.ts'

/** The chance that one player was given in one position, and whether they went on to win. */
export interface Forecast {
  readonly chance: number
  readonly won: boolean
}

/** The forecasts that round to one tenth. */
export interface Band {
  readonly forecasts: number
  readonly judged: number
  readonly won: Estimate
}

/** One position from each half of a game. Solved ones are left out, as they would flatter the judge. */
export function forecasts(setup: Setup, player: () => Player, seed: number): Forecast[] {
  const { record, result } = playGame(setup, Array.from({ length: setup.players }, player))
  const positions = replay(record)
    .steps.map((step) => positionOf(step.game))
    .filter((position) => position.turn !== null && !isSolvable(position))
  const random = new Random(seed)
  const half = positions.length >> 1
  return [random.below(half), half + random.below(positions.length - half)].flatMap((n) =>
    judge(positions[n]!).moves[0]!.chances.map((chance, seat) => ({
      chance,
      won: result.winners.includes(seat),
    })),
  )
}

/** The forecasts of one game share its luck, so the intervals count games. */
export function calibration(games: readonly (readonly Forecast[])[]): Band[] {
  return Array.from({ length: 11 }, (_, tenth) => {
    const inBand = games.map((game) =>
      game.filter(({ chance }) => Math.round(10 * chance) === tenth),
    )
    return {
      forecasts: inBand.flat().length,
      judged: average(inBand.flat().map(({ chance }) => chance)),
      won: ratio(
        inBand.map((game) => game.filter(({ won }) => won).length),
        inBand.map((game) => game.length),
      ),
    }
  }).filter((band) => band.forecasts > 0)
}
