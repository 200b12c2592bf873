import { answer, dailyPuzzle, dateOfPuzzle, findPuzzle, PUZZLES, unpack } from '@nobunaga/bots'
import type { GameRecord, Move, Position } from '@nobunaga/engine'
import type { Listed } from './progress.ts'

export interface Opened extends Listed {
  readonly record: GameRecord
  /** Set for the puzzle of a day, while it is that day somewhere. */
  readonly date: string | undefined
}

/** The id that stands for the puzzle of the day in an address. */
const TODAY = 'today'

const questions = {
  list: (): Listed[] => PUZZLES.map(({ id, level, theme }) => ({ id, level, theme })),

  open({ id, today }: { id: string; today: string }): Opened | null {
    const puzzle = id === TODAY ? dailyPuzzle(today) : findPuzzle(id)
    if (!puzzle) return null
    return { ...puzzle, record: unpack(puzzle).record, date: dateOfPuzzle(puzzle.id, today) }
  },

  answer: ({ position, move }: { position: Position; move: Move }) => answer(position, move),
}
export type Questions = typeof questions

onmessage = ({ data, ports }: MessageEvent<{ name: keyof Questions; input: never }>) =>
  ports[0]?.postMessage(questions[data.name](data.input))
