import shipped from '../../samples/daily-puzzles.json' with { type: 'json' }
import { PUZZLES, type Puzzle } from './shipped.ts'

const DAY_MS = 24 * 3600 * 1000

/** In the order of their days. None is among those for practice, which would give it away. */
export const DAILY_PUZZLES = shipped as readonly Puzzle[]

export function findPuzzle(id: string): Puzzle | undefined {
  return [...PUZZLES, ...DAILY_PUZZLES].find((puzzle) => puzzle.id === id)
}

/** The same on every server and in every browser. A date is `YYYY-MM-DD`. */
export function dailyPuzzle(date: string): Puzzle {
  return DAILY_PUZZLES.at((Date.parse(date) / DAY_MS) % DAILY_PUZZLES.length)!
}

/** The date whose puzzle this is, if that is `today` or next to it, as for a friend in another time zone. */
export function dateOfPuzzle(id: string, today: string): string | undefined {
  return [0, -1, 1]
    .map((days) => new Date(Date.parse(today) + days * DAY_MS).toISOString().slice(0, 10))
    .find((date) => dailyPuzzle(date).id === id)
}
