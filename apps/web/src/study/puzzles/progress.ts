import { DAY_MS, type PuzzleIndex, type PuzzleResult } from '@nobunaga/protocol'

export const LEVELS = 5
const SOLVED_A_LEVEL = 3

export type Listed = PuzzleIndex['puzzles'][number]

/** Each solved puzzle is a step up and each miss a step down. A level is three steps. */
export function levelOf(results: readonly PuzzleResult[]): number {
  const top = LEVELS * SOLVED_A_LEVEL - 1
  const steps = results.reduce(
    (steps, { solved }) => Math.max(0, Math.min(top, steps + (solved ? 1 : -1))),
    0,
  )
  return 1 + Math.floor(steps / SOLVED_A_LEVEL)
}

/** The untried puzzle nearest to the player's level. When none is left, one that was missed. */
export function nextPuzzle(
  puzzles: readonly Listed[],
  results: readonly PuzzleResult[],
): Listed | undefined {
  const level = levelOf(results)
  const solved = new Map(results.map((result) => [result.id, result.solved]))
  const distance = (puzzle: Listed): number =>
    Math.abs(puzzle.level - level) + (solved.has(puzzle.id) ? LEVELS : 0)
  return puzzles
    .filter(({ id }) => !solved.get(id))
    .toSorted((a, b) => distance(a) - distance(b))[0]
}

/** A daily puzzle that comes round again is a new try. */
export function isSameTry(one: Omit<PuzzleResult, 'solved'>, other: PuzzleResult): boolean {
  return one.id === other.id && one.date === other.date
}

/** The days in a row whose puzzle was solved. Today's breaks it only once it is missed. */
export function streakOf(results: readonly PuzzleResult[], today: string): number {
  const solved = new Map(results.map(({ date, solved }) => [date && Date.parse(date), solved]))
  const now = Date.parse(today)
  const last = solved.has(now) ? now : now - DAY_MS
  let days = 0
  while (solved.get(last - days * DAY_MS)) days++
  return days
}
