import { RUNGS, type Rung } from '../src/ladder.ts'
import { TRIAL } from '../src/trial.ts'
import { setupFor } from './deals.ts'
import { playGame } from './game.ts'
import { playerNamed } from './players.ts'
import { heading, percent, rate, row } from './statistics.ts'

/** A game against `strong` bots costs a hundred times as much. */
const FEWER_AGAINST_STRONG = 10

/** How many games a player wins at a table of bots, in each seat in turn. */
export function winsAt({ bots, ...rules }: Rung, name: string, games: number): number {
  const player = playerNamed(name)
  return [...Array(games).keys()].filter((deck) => {
    const seat = deck % (bots.length + 1)
    const players = bots.map((bot) => playerNamed(bot)()).toSpliced(seat, 0, player())
    return playGame(setupFor(players.length, rules, deck), players).result.winners.includes(seat)
  }).length
}

export function* ladder(games: number, name = 'normal'): Iterable<string> {
  yield heading('Rung', 'Games', 'Won')
  for (const [place, rung] of RUNGS.entries()) {
    const length = rung.bots.includes('strong') ? Math.ceil(games / FEWER_AGAINST_STRONG) : games
    yield row(place + 1, length, percent(rate(winsAt(rung, name, length), length)))
  }
}

export function* trial(games: number, name = 'normal'): Iterable<string> {
  const won = winsAt(TRIAL, name, games)
  yield heading('Player', 'Games', 'Won', 'Rate')
  yield row(name, games, won, percent(rate(won, games)))
}
