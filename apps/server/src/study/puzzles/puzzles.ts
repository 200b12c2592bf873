import { answer, dailyPuzzle, findPuzzle, unpack, type Answer, type Puzzle } from '@nobunaga/bots'
import { isLegal, play, type Game, type Move } from '@nobunaga/engine'
import { DAY_MS, LIMITS, Refusal, type PuzzleResult } from '@nobunaga/protocol'
import { utcDate } from '../../table/model/instant.ts'

export function requirePuzzle(id: string): Puzzle {
  const puzzle = findPuzzle(id)
  if (!puzzle) throw new Refusal('no-such-puzzle', 'There is no such puzzle.')
  return puzzle
}

/** A device's clock can be wrong, so a result with a date that cannot be is kept without it. */
export function withTrueDate({ id, solved, date }: PuzzleResult, now: number): PuzzleResult {
  requirePuzzle(id)
  const earliest = utcDate(now - LIMITS.puzzleLateDays * DAY_MS)
  // A device may be a day ahead, and may answer the puzzle of its tomorrow.
  const latest = utcDate(now + 2 * DAY_MS)
  const isTrue = date && date >= earliest && date <= latest && dailyPuzzle(date).id === id
  return { id, solved, date: isTrue ? date : undefined }
}

export function judgeAnswer(puzzle: Puzzle, after: readonly Move[], move: Move): Answer {
  const start = unpack(puzzle).game
  const game = after.reduce(
    (game, earlier) => play(requireLegal(game, earlier), earlier).game,
    start,
  )
  if (game.turn !== start.turn)
    throw new Refusal('illegal-move', 'After those moves it is not your turn.')
  return answer(requireLegal(game, move), move)
}

function requireLegal(game: Game, move: Move): Game {
  if (!isLegal(game, move)) throw new Refusal('illegal-move', 'That move is not legal there.')
  return game
}
