import { z } from 'zod'
import { MoveSchema, RecordedMoveSchema, RecordSchema } from './game.ts'
import { LIMITS, PUZZLE_THEMES } from './limits.ts'
import { Difference, Sequels } from './review.ts'

const Listed = z.object({ id: z.string(), level: z.int().describe('From 1, the easiest, to 5') })

export const Puzzle = Listed.extend({ record: RecordSchema.describe('It stops at the position') })
export type Puzzle = z.infer<typeof Puzzle>

export const PuzzleList = z.object({ puzzles: z.array(Puzzle), next: z.string().nullable() })

export const PuzzleDay = z.object({
  date: z.iso.date().optional().describe('The reader’s own date. Without it, today’s in UTC'),
})

export const PuzzleIndex = z.object({
  daily: z.string().describe('The puzzle of that day'),
  puzzles: z.array(Listed.extend({ theme: z.enum(PUZZLE_THEMES) })),
})
export type PuzzleIndex = z.infer<typeof PuzzleIndex>

export const NewAnswer = z.object({
  move: MoveSchema,
  after: z
    .array(MoveSchema)
    .max(LIMITS.puzzleMoves)
    .default([])
    .describe('For a later choice: every move since the puzzle’s position'),
})

export const PuzzleAnswer = z.object({
  correct: z.boolean(),
  solution: MoveSchema,
  line: z
    .array(RecordedMoveSchema)
    .readonly()
    .describe('The move and the best replies: to the end, or if it is correct, to the next choice'),
  why: z
    .object({
      losing: MoveSchema,
      differences: z.array(Difference).readonly(),
      sequels: Sequels.optional(),
    })
    .nullable()
    .describe('What `solution` does better than the wrong move, or else than the nearest miss'),
})
export type PuzzleAnswer = z.infer<typeof PuzzleAnswer>

const PuzzleResult = z.object({
  id: z.string(),
  solved: z.boolean(),
  date: z.iso.date().optional().describe('The day as whose puzzle it was answered'),
})
export type PuzzleResult = z.infer<typeof PuzzleResult>

export const PuzzleResults = z.object({
  results: z
    .array(PuzzleResult)
    .describe('The first answer to each puzzle, and to each day’s, oldest first'),
})

export const NewPuzzleResults = z.object({ results: z.array(PuzzleResult).max(LIMITS.pageSize) })

export const PuzzleSolvers = z.object({
  puzzle: z.string(),
  solvers: z.array(z.object({ id: z.string(), name: z.string() })).describe('The first one first'),
})
